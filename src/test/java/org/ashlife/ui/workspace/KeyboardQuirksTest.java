package org.ashlife.ui.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.ashlife.base.OperatingSystem;
import org.junit.jupiter.api.Test;

class KeyboardQuirksTest {
    private final KeyboardQuirks mac = new KeyboardQuirks(OperatingSystem.MAC);
    private final KeyboardQuirks windows = new KeyboardQuirks(OperatingSystem.WINDOWS);

    @Test
    void aMacsDeleteKeyDeletesASelectionAndOtherwiseStepsBack() {
        assertThat(mac.pressed(KeyCode.BACK_SPACE, true)).contains(Action.DELETE);
        assertThat(mac.pressed(KeyCode.BACK_SPACE, false)).contains(Action.BACK);
        assertThat(windows.pressed(KeyCode.BACK_SPACE, true)).contains(Action.BACK);
    }

    @Test
    void bracketsCanBeTypedWithOptionOrAltGrButAltAloneOpensAMenu() {
        assertThat(List.of(
                        mac.typed("[", false, true),
                        windows.typed("[", true, true),
                        windows.typed("f", false, true),
                        mac.typed("x", true, false)))
                .containsExactly("[", "[", "", "");
    }
}
