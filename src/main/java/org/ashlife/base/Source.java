package org.ashlife.base;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** A text being read once, line by line, that knows which line it is on. */
public final class Source {
    private static final int HEAD_LENGTH = 1 << 18;
    private static final char ESCAPE = 0x1b;

    /** What makes a terminal change its colour, or clear its screen. */
    private static final Pattern TERMINAL_CODE = Pattern.compile("\\e\\[[0-?]*+[ -/]*+[@-~]");

    private final String name;
    private final Reader reader;
    private final Consumer<String> warnings;
    private final char[] buffer = new char[HEAD_LENGTH];
    private final String head;
    private final boolean allInHead;
    private int position;
    private int limit;
    private long line;
    private int previous = '\n';
    private boolean passedOver;
    private boolean keepsWords = true;
    private @Nullable Path file;
    private @Nullable Archive archive;

    private Source(String name, Reader reader, Consumer<String> warnings) {
        this.name = name;
        this.reader = reader;
        this.warnings = warnings;
        fill();
        position = buffer[0] == '\ufeff' ? 1 : 0;
        allInHead = limit < HEAD_LENGTH;
        String start = new String(buffer, position, limit - position);
        head = start.indexOf(ESCAPE) < 0 ? start : TERMINAL_CODE.matcher(start).replaceAll("");
        if (head.indexOf('\0') >= 0) {
            throw Refusal.of(head.startsWith("PK\3\4") ? "error.zip" : "error.binary")
                    .in(name);
        }
    }

    /** Reads a file, gzipped or not, or the one pattern in a zip. Whatever goes wrong comes out as a refusal that names the file. */
    public static <T> T read(Path file, Consumer<String> warnings, Function<Source, T> parser) {
        if (Files.isDirectory(file)) {
            throw Refusal.of("error.folder").in(file);
        }
        try (InputStream bytes = Bytes.of(file)) {
            if (Files.size(file) > Limits.FILE_BYTES) {
                throw Refusal.of("limit.file").in(file);
            }
            if (Archive.isOne(file)) {
                return Archive.of(file).read(warnings, parser);
            }
            return read(file.toString(), bytes, warnings, source -> parser.apply(source.from(file, null)));
        } catch (IOException failure) {
            throw Refusal.from(failure).in(file);
        }
    }

    public static <T> T read(String name, String text, Consumer<String> warnings, Function<Source, T> parser) {
        return read(name, () -> new StringReader(text), warnings, parser);
    }

    public static <T> T read(String name, InputStream bytes, Consumer<String> warnings, Function<Source, T> parser) {
        return read(name, () -> Bytes.text(bytes), warnings, parser);
    }

    static <T> T read(String name, IOSupplier<Reader> text, Consumer<String> warnings, Function<Source, T> parser) {
        Source source = null;
        try {
            source = new Source(name, text.get(), warnings);
            return parser.apply(source);
        } catch (IOException | UncheckedIOException | OutOfMemoryError | Refusal failure) {
            Refusal refusal = Refusal.from(failure);
            throw source == null || source.line == 0 ? refusal.in(name) : refusal.at(name, source.line);
        }
    }

    Source from(Path path, @Nullable Archive zip) {
        file = path;
        archive = zip;
        passedOver = zip != null;
        return this;
    }

    public String name() {
        return name;
    }

    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** Reads the file of this name in its zip. */
    public <T> Optional<T> attachment(String fileName, Function<Source, T> parser) {
        return Optional.ofNullable(archive).flatMap(zip -> zip.readOther(fileName, parser));
    }

    /** For a reader that keeps none of the text's words. A byte with no character is then no reason to refuse it. */
    public void allowStrayBytes() {
        keepsWords = false;
    }

    /** The start of the text, for telling its format before any of it is read. */
    public String head() {
        return head;
    }

    /** The lines of the head, as {@link #readLine} would give them. */
    public Stream<String> headLinesWithSpaces() {
        return head.lines().map(text -> {
            char[] plain = text.toCharArray();
            for (int i = 0; i < plain.length; i++) {
                plain[i] = isSpace(plain[i]) ? ' ' : plain[i];
            }
            return new String(plain);
        });
    }

    public Stream<String> headLines() {
        return headLinesWithSpaces().map(String::strip);
    }

    public boolean isAllInHead() {
        return allInHead;
    }

    /** The line of the character read last. */
    public long line() {
        return line;
    }

    /** The next character, with every kind of line end as {@code \n} and no terminal codes, or -1 at the end. */
    private int read() {
        int next = readRaw();
        while (next == ESCAPE && peek() == '[') {
            do {
                position++;
            } while (peek() >= ' ' && peek() < '@');
            position += peek() >= '@' && peek() <= '~' ? 1 : 0;
            next = readRaw();
        }
        return next;
    }

    private int readRaw() {
        if (peek() < 0) {
            return -1;
        }
        char next = buffer[position++];
        if (previous <= '\r') {
            if (previous == '\r' && next == '\n') {
                previous = next;
                return readRaw();
            }
            line += previous == '\n' || previous == '\r' ? 1 : 0;
        }
        previous = next;
        if (next == '\0' || (next == Bytes.NO_CHARACTER && keepsWords)) {
            throw Refusal.of(next == '\0' ? "error.binary" : "error.encoding");
        }

        return next == '\r' ? '\n' : next;
    }

    private int peek() {
        return position == limit && !fill() ? -1 : buffer[position];
    }

    /** The rest of the line, with no-break spaces and their kin as plain spaces, or null at the end. */
    public @Nullable String readLine() {
        String text = readPiece(Limits.LINE_LENGTH);
        if (text != null) {
            checkLength(text);
        }
        return text;
    }

    /** As {@link #readLine}, but it may stop early once it has more than so many characters. */
    public @Nullable String readPiece(int enough) {
        int next = read();
        if (next < 0) {
            return null;
        }
        var text = new StringBuilder();
        for (; next >= 0 && next != '\n'; next = read()) {
            text.append(isSpace(next) ? ' ' : (char) next);
            int start = position;
            int end = start;
            while (end < limit && buffer[end] >= ' ' && buffer[end] < 0x7f) {
                end++;
            }
            position = end;
            if (text.append(buffer, start, end - start).length() > enough) {
                break;
            }
        }
        return text.toString();
    }

    /** The rest of the text, for a library that does its own parsing. */
    public Reader reader() {
        return new Reader() {
            @Override
            public int read(char[] into, int offset, int length) {
                int count = 0;
                for (int next; count < length && (next = Source.this.read()) >= 0; ) {
                    into[offset + count++] = (char) next;
                }
                return count == 0 && length > 0 ? -1 : count;
            }

            @Override
            public void close() {}
        };
    }

    /** The next characters up to any white space, or null at the end. */
    public @Nullable String readWord() {
        var word = new StringBuilder();
        for (int next = read(); next >= 0 && (word.isEmpty() || !isSpace(next)); next = read()) {
            if (!isSpace(next)) {
                word.append((char) next);
            }
            checkLength(word);
        }
        return word.isEmpty() ? null : word.toString();
    }

    private static void checkLength(CharSequence text) {
        if (text.length() > Limits.LINE_LENGTH) {
            throw Refusal.of("limit.line", Limits.LINE_LENGTH, Limits.BOARD_SIDE, Limits.MAP_SIDE);
        }
    }

    /** White space as editors and web pages leave it, with the end-of-file mark of DOS and stray byte-order marks. */
    private static boolean isSpace(int c) {
        return c <= ' '
                ? Character.isWhitespace(c) || c == 0x1a
                : c >= 0xa0 && (Character.isSpaceChar(c) || c == 0xfeff || c == 0x200b);
    }

    /** Does some work, and blames any refusal on this line. */
    public <T> T at(long atLine, Supplier<T> work) {
        try {
            return work.get();
        } catch (Refusal refusal) {
            throw refusal.at(name, atLine);
        }
    }

    /** Does some work, and blames any refusal on the file as a whole. */
    public <T> T whole(Supplier<T> work) {
        try {
            return work.get();
        } catch (Refusal refusal) {
            throw refusal.in(name);
        }
    }

    public Refusal refusal(long atLine, String key, Object... arguments) {
        return Refusal.of(key, arguments).at(name, atLine);
    }

    /** A refusal of the whole text, and no one line of it. */
    public Refusal refusal(String key, Object... arguments) {
        return Refusal.of(key, arguments).in(name);
    }

    /** Notes that the text holds something that the reader does not keep, so saving over it would lose that. */
    public void passOver() {
        passedOver = true;
    }

    public boolean wasReadInPart() {
        return passedOver;
    }

    /** Passes over something, as {@link #passOver} does, and tells the user so. */
    public void warn(long atLine, String key, Object... arguments) {
        passOver();
        remark(atLine, key, arguments);
    }

    /** Tells the user how something was taken. */
    public void remark(long atLine, String key, Object... arguments) {
        warnings.accept(Refusal.place(name, atLine, Words.of(key, arguments)).toString());
    }

    public void remark(String key, Object... arguments) {
        tell(Messages.get(key, arguments));
    }

    public void tell(String words) {
        warnings.accept(name + ": " + words);
    }

    private boolean fill() {
        try {
            position = 0;
            limit = IOUtils.read(reader, buffer);
            return limit > 0;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
