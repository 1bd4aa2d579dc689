package org.ashlife.ui.workspace;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.ashlife.base.OperatingSystem;

/** What the plain keys mean on one system's keyboard. */
record KeyboardQuirks(OperatingSystem system) {
    /** The action of a key that types nothing. A Mac's key marked "delete" is Backspace. */
    Optional<Action> pressed(KeyCode code, boolean hasSelection) {
        if (code == KeyCode.BACK_SPACE && hasSelection && system == OperatingSystem.MAC) {
            return Optional.of(Action.DELETE);
        }
        // What a presenter's remote control sends.
        if (code == KeyCode.PAGE_DOWN || code == KeyCode.PAGE_UP) {
            return Optional.of(code == KeyCode.PAGE_DOWN ? Action.STEP : Action.BACK);
        }
        return code.name().length() > 1 ? named(code.name()) : Optional.empty();
    }

    /**
     * The symbol typed, wherever the keyboard has it, or nothing if the keys held make it a shortcut. AltGr arrives as
     * Ctrl with Alt, and a Mac types symbols with Option.
     */
    String typed(String character, boolean shortcutDown, boolean altDown) {
        boolean typing = system == OperatingSystem.MAC ? !shortcutDown : shortcutDown == altDown;
        return typing ? character.toUpperCase(Locale.ROOT).replace('=', '+') : "";
    }

    static Optional<Action> named(String key) {
        return Stream.of(Action.values())
                .filter(action -> !key.isEmpty()
                        && action.shortcut.isPlain()
                        && action.shortcut.keys().equals(key))
                .findFirst();
    }
}
