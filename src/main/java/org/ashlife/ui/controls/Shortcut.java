package org.ashlife.ui.controls;

import java.util.Locale;
import java.util.Optional;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.ashlife.base.Messages;

/** Keys as JavaFX writes them, such as {@code Shortcut+S}; or a plain key, by its character or its name. */
public record Shortcut(String keys) {
    public static final Shortcut NONE = new Shortcut("");

    /** A plain key acts only on the canvas. */
    public boolean isPlain() {
        return !keys.startsWith("Shortcut") && !keys.matches("F\\d+");
    }

    public String text() {
        if (!isPlain()) {
            return KeyCombination.valueOf(keys).getDisplayText();
        }
        return keys.length() > 1 ? Messages.get("key." + keys.toLowerCase(Locale.ROOT)) : keys;
    }

    /** A menu shows a plain key without listening for it. */
    public Optional<KeyCombination> accelerator() {
        if (keys.isEmpty()) {
            return Optional.empty();
        }
        if (!isPlain()) {
            return Optional.of(KeyCombination.valueOf(keys));
        }
        return Optional.of(new KeyCombination() {
            @Override
            public boolean match(KeyEvent event) {
                return false;
            }

            @Override
            public String getDisplayText() {
                return text();
            }
        });
    }
}
