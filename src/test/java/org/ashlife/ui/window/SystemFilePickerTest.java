package org.ashlife.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.stage.FileChooser;
import org.ashlife.base.OperatingSystem;
import org.junit.jupiter.api.Test;

class SystemFilePickerTest {
    @Test
    void onMacOsOneFilterAllowsEveryExtension() {
        assertThat(SystemFilePicker.filters(List.of("mps", "rle"), OperatingSystem.MAC))
                .map(FileChooser.ExtensionFilter::getExtensions)
                .containsExactly(List.of("*.mps", "*.rle"));
        assertThat(SystemFilePicker.filters(List.of("mps", "rle"), OperatingSystem.WINDOWS))
                .map(FileChooser.ExtensionFilter::getExtensions)
                .containsExactly(List.of("*.mps"), List.of("*.rle"));
    }
}
