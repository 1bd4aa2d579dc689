package org.ashlife.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import org.ashlife.grid.Theme;

/** Asks the desktop whether it is dark, which JavaFX 21 cannot tell. */
final class SystemTheme {
    private SystemTheme() {}

    static Theme find() {
        String system = System.getProperty("os.name");
        List<String> question = system.startsWith("Windows")
                ? List.of(
                        "reg",
                        "query",
                        "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize",
                        "/v",
                        "AppsUseLightTheme")
                : system.startsWith("Mac")
                        ? List.of("defaults", "read", "-g", "AppleInterfaceStyle")
                        : List.of("gsettings", "get", "org.gnome.desktop.interface", "color-scheme");
        try {
            Process process = new ProcessBuilder(question)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return new String(process.getInputStream().readAllBytes(), UTF_8).matches("(?is).*(dark|0x0).*")
                    ? Theme.DARK
                    : Theme.LIGHT;
        } catch (IOException noSuchCommand) {
            return Theme.LIGHT;
        }
    }
}
