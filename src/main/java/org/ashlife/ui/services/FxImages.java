package org.ashlife.ui.services;

import java.awt.image.BufferedImage;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Turns a picture drawn in memory into one that JavaFX can show. */
public final class FxImages {
    private FxImages() {}

    public static Image of(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        var copy = new WritableImage(width, height);
        int[] pixels = image.getRGB(0, 0, width, height, null, 0, width);
        copy.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return copy;
    }
}
