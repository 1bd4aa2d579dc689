package org.ashlife.ui.workspace;

import java.nio.IntBuffer;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Pane;
import org.ashlife.world.Look;
import org.ashlife.world.Theme;
import org.ashlife.world.Viewport;
import org.ashlife.world.picture.Raster;

/**
 * The window's one set of canvases, which the tab in front borrows. A canvas that was ever shown keeps a texture as
 * large as itself, and a few of those on a large screen would use up all that JavaFX allows.
 */
public final class Easel {
    final Canvas land = new Canvas();
    final Canvas world = new Canvas();
    final Canvas timeline = new Canvas();

    /** For what is drawn over the world, or in place of it. */
    public final Canvas spare = new Canvas();

    private PixelBuffer<IntBuffer> pixels = buffer(1, 1);
    private WritableImage cells = new WritableImage(pixels);
    private int[] scratch = {};

    /** Puts canvases in a pane, at its size. True if they were not so already, and must be drawn again. */
    public static boolean lend(Pane pane, Canvas... canvases) {
        boolean changed = false;
        for (Canvas canvas : canvases) {
            if (!pane.equals(canvas.getParent())) {
                pane.getChildren().add(canvas);
                changed = true;
            }
            changed |= canvas.getWidth() != pane.getWidth() || canvas.getHeight() != pane.getHeight();
            canvas.setManaged(false);
            canvas.setMouseTransparent(true);
            canvas.setWidth(pane.getWidth());
            canvas.setHeight(pane.getHeight());
        }
        return changed;
    }

    /** The cells as they were last painted, a pixel for each of the screen's. */
    Image cells() {
        return cells;
    }

    void paintCells(Look look, Viewport view, Theme theme, boolean gridLines) {
        if (pixels.getWidth() != (int) view.width() || pixels.getHeight() != (int) view.height()) {
            pixels = buffer((int) view.width(), (int) view.height());
            cells = new WritableImage(pixels);
        }
        pixels.updateBuffer(buffer -> {
            scratch = Raster.paint(
                    look, view, theme, gridLines, buffer.getBuffer().array(), scratch);
            return null;
        });
    }

    private static PixelBuffer<IntBuffer> buffer(int width, int height) {
        return new PixelBuffer<>(
                width, height, IntBuffer.allocate(width * height), PixelFormat.getIntArgbPreInstance());
    }
}
