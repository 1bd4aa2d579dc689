package org.ashlife.world.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import org.ashlife.world.Pen;

/** Draws on an image in memory. */
record ImagePen(Graphics2D graphics) implements Pen {
    static ImagePen on(BufferedImage image) {
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return new ImagePen(graphics);
    }

    @Override
    public void fill(double x, double y, double width, double height, double radius, int colour) {
        graphics.setColor(new Color(colour, true));
        graphics.fill(new RoundRectangle2D.Double(x, y, width, height, 2 * radius, 2 * radius));
    }

    @Override
    public void stroke(double[] points, double thickness, int colour) {
        graphics.setColor(new Color(colour, true));
        graphics.setStroke(new BasicStroke((float) thickness, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(path(points));
    }

    @Override
    public void polygon(double[] points, int fill, int outline) {
        Path2D path = path(points);
        path.closePath();
        graphics.setColor(new Color(fill, true));
        graphics.fill(path);
        graphics.setColor(new Color(outline, true));
        graphics.setStroke(new BasicStroke(0.8f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(path);
    }

    @Override
    public void text(String text, double x, double y, double size, int colour) {
        graphics.setColor(new Color(colour, true));
        graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, (int) size));
        graphics.drawString(text, (float) x, (float) (y + size * 0.36));
    }

    @Override
    public void centred(String text, double x, double y, double size, int colour) {
        int width = graphics.getFontMetrics(new Font(Font.SANS_SERIF, Font.PLAIN, (int) size))
                .stringWidth(text);
        text(text, x - width / 2.0, y, size, colour);
    }

    private static Path2D path(double[] points) {
        var path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        return path;
    }
}
