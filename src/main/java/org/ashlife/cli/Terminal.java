package org.ashlife.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.ashlife.io.Content;
import org.ashlife.io.SafeFile;
import org.ashlife.io.Source;
import org.ashlife.text.Messages;
import org.jspecify.annotations.Nullable;

/** The three standard streams. Results are always UTF-8 with {@code \n}, so that they are the same everywhere. */
public record Terminal(InputStream in, OutputStream out, PrintWriter err, BooleanSupplier showsProgress) {
    public static Terminal system() {
        return new Terminal(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new PrintWriter(new OutputStreamWriter(System.err, wordsCharset()), true),
                Progress::errorIsTerminal);
    }

    /** Words for people follow the console's own character set, where there is a console. */
    private static Charset wordsCharset() {
        String name = System.getProperty("stderr.encoding", System.getProperty("sun.stderr.encoding", "UTF-8"));
        return Charset.forName(name).newEncoder().canEncode('ç') ? Charset.forName(name) : UTF_8;
    }

    /** Reads a file, or standard input when there is none or it is {@code -}. */
    <T> T read(@Nullable Path file, Function<Source, T> parser) {
        return isStandard(file)
                ? Source.read(nameOf(file), in, this::warn, parser)
                : Source.read(requireNonNull(file), this::warn, parser);
    }

    static String nameOf(@Nullable Path file) {
        return isStandard(file) ? Messages.get("cli.stdin") : String.valueOf(file);
    }

    void write(@Nullable Path file, Content content) throws IOException {
        if (file != null && !isStandard(file)) {
            SafeFile.write(file, content.zippedFor(file));
        } else {
            print(content);
        }
    }

    void print(Content content) throws IOException {
        content.writeTo(out);
        out.flush();
    }

    void println(String line) throws IOException {
        print(Content.text(text -> text.write(line + "\n")));
    }

    void warn(String message) {
        err.println("ashlife: " + message);
    }

    private static boolean isStandard(@Nullable Path file) {
        return file == null || file.toString().equals("-");
    }
}
