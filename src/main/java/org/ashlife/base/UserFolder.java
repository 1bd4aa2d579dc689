package org.ashlife.base;

import java.nio.file.Path;
import java.util.Optional;

/** Where the user's settings, recovery files and own patterns are kept. */
public final class UserFolder {
    private UserFolder() {}

    public static Path find() {
        Path home = Path.of(System.getProperty("user.home"));
        OperatingSystem system = OperatingSystem.current();
        return variable("ASHLIFE_HOME").orElseGet(() -> {
            if (system == OperatingSystem.WINDOWS) {
                return variable("APPDATA").orElse(home).resolve("Ashlife");
            }
            if (system == OperatingSystem.MAC) {
                return home.resolve(Path.of("Library", "Application Support", "Ashlife"));
            }
            return variable("XDG_CONFIG_HOME").orElse(home.resolve(".config")).resolve("ashlife");
        });
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
    }

    public static Path rules() {
        return find().resolve("rules");
    }
}
