package org.ashlife.ui.window;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.ashlife.base.OperatingSystem;
import org.ashlife.world.Theme;

/** Asks the desktop whether it is dark, which JavaFX 21 cannot tell. */
final class SystemTheme {
    private SystemTheme() {}

    public static Theme find() {

        String question = switch (OperatingSystem.current()) {
            case WINDOWS ->
                "reg query HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize /v AppsUseLightTheme";
            case MAC -> "defaults read -g AppleInterfaceStyle";
            case LINUX -> "gsettings get org.gnome.desktop.interface color-scheme";
        };
        try {
            Process process = new ProcessBuilder(question.split(" "))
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
