package org.ashlife.ui.window;

import java.awt.image.BufferedImage;
import java.util.Map;
import java.util.Objects;
import javafx.scene.input.DataFormat;
import org.ashlife.ui.services.Clipboard;
import org.ashlife.ui.services.FxImages;

/** The system's own clipboard. */
final class SystemClipboard implements Clipboard {
    @Override
    public String text() {
        return Objects.requireNonNullElse(
                javafx.scene.input.Clipboard.getSystemClipboard().getString(), "");
    }

    @Override
    public void put(String text) {
        put(DataFormat.PLAIN_TEXT, text);
    }

    @Override
    public void put(BufferedImage picture) {
        put(DataFormat.IMAGE, FxImages.of(picture));
    }

    private static void put(DataFormat format, Object content) {
        javafx.scene.input.Clipboard.getSystemClipboard().setContent(Map.of(format, content));
    }
}
