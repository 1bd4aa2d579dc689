package org.ashlife.ui.controls;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import org.ashlife.world.Pen;

/** Draws on a JavaFX canvas. */
public record CanvasPen(GraphicsContext graphics) implements Pen {
    public static Color colour(int argb) {
        return Color.rgb(argb >> 16 & 0xff, argb >> 8 & 0xff, argb & 0xff, (argb >>> 24) / 255.0);
    }

    @Override
    public void fill(double x, double y, double width, double height, double radius, int colour) {
        graphics.setFill(colour(colour));
        if (radius == 0) {
            graphics.fillRect(x, y, width, height);
        } else {
            graphics.fillRoundRect(x, y, width, height, 2 * radius, 2 * radius);
        }
    }

    @Override
    public void stroke(double[] points, double thickness, int colour) {
        trace(points);
        outline(thickness, colour);
    }

    @Override
    public void polygon(double[] points, int fill, int outline) {
        trace(points);
        graphics.closePath();
        graphics.setFill(colour(fill));
        graphics.fill();
        if (outline != 0) {
            outline(0.8, outline);
        }
    }

    @Override
    public void text(String text, double x, double y, double size, int colour) {
        graphics.setFill(colour(colour));
        graphics.setFont(Font.font(size));
        graphics.fillText(text, x, y + size * 0.36);
    }

    @Override
    public void centred(String text, double x, double y, double size, int colour) {
        graphics.setTextAlign(TextAlignment.CENTER);
        text(text, x, y, size, colour);
        graphics.setTextAlign(TextAlignment.LEFT);
    }

    private void trace(double[] points) {
        graphics.beginPath();
        graphics.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            graphics.lineTo(points[i], points[i + 1]);
        }
    }

    private void outline(double thickness, int colour) {
        graphics.setLineCap(StrokeLineCap.ROUND);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        graphics.setLineWidth(thickness);
        graphics.setStroke(colour(colour));
        graphics.stroke();
    }
}
