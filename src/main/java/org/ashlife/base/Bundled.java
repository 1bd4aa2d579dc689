package org.ashlife.base;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Files that ship inside the jar: {@code assets/…} and {@code datasets/…}. */
public final class Bundled {
    private Bundled() {}

    public static <T> T read(String path, Function<Source, T> parser) {
        try (InputStream bytes = requireNonNull(Bundled.class.getResourceAsStream("/" + path), path)) {
            return Source.read(path, () -> new InputStreamReader(bytes, UTF_8), warning -> {}, parser);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static byte[] bytes(String path) {
        return Uncheck.get(() -> IOUtils.resourceToByteArray("/" + path));
    }
}
