package org.ashlife.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** Something that can be written out. It leaves the stream open. */
@FunctionalInterface
public interface Content {
    void writeTo(OutputStream out) throws IOException;

    @FunctionalInterface
    interface Text {
        void writeTo(Writer out) throws IOException;
    }

    static Content text(Text text) {
        return bytes -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8), 1 << 16);
            text.writeTo(out);
            out.flush();
        };
    }

    /** In the form that the file's name asks for, such as compressed. */
    default Content forFile(Path file) {
        if (Table.isWorkbook(file)) {
            throw Refusal.of("error.notTable").in(file);
        }
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".gz")) {
            return this;
        }
        return bytes -> {
            try (var zip = new GZIPOutputStream(CloseShieldOutputStream.wrap(bytes))) {
                writeTo(zip);
            }
        };
    }

    default String asText() {
        var bytes = new ByteArrayOutputStream();
        try {
            writeTo(bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes.toString(UTF_8);
    }
}
