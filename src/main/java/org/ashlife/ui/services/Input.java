package org.ashlife.ui.services;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.ashlife.base.Bundled;
import org.ashlife.base.Content;
import org.ashlife.base.Source;
import org.jspecify.annotations.Nullable;

/** A file, the clipboard or a shipped example. It can be read more than once, and keeps the readers' warnings. */
public final class Input {
    private static final int MOST_WARNINGS = 3;

    private final Set<String> warnings = Collections.synchronizedSet(new LinkedHashSet<>());
    private final String name;

    /** Where to read from, unless the text is at hand. */
    private final @Nullable Path file;

    private final String text;
    private final Optional<String> cells;
    private volatile boolean readInPart;

    private Input(String name, @Nullable Path file, String text, Optional<String> cells) {
        this.name = name;
        this.file = file;
        this.text = text;
        this.cells = cells;
    }

    /** A pipe can be read only once, so this takes all of it now. That may be slow. */
    public static Input of(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            return of(file.toString(), Source.<String>read(file, warning -> {}, Input::wholeText));
        }
        return new Input(file.toString(), file, "", Optional.empty());
    }

    public static Input of(String name, String text) {
        return new Input(name, null, text, Optional.empty());
    }

    public static Input example(String name) {
        return of(name, Bundled.read("datasets/" + name, Input::wholeText));
    }

    public Input withCells(String pair) {
        return new Input(name, file, text, Optional.of(pair));
    }

    /** The dead and the live symbol, if they have been settled. */
    public Optional<String> cells() {
        return cells;
    }

    public <T> T read(Function<Source, T> parser) {
        Function<Source, T> noting = source -> {
            T result = parser.apply(source);
            readInPart = source.wasReadInPart();
            return result;
        };
        return file == null ? Source.read(name, text, this::warn, noting) : Source.read(file, this::warn, noting);
    }

    /** Whether the last reading passed over something. */
    public boolean wasReadInPart() {
        return readInPart;
    }

    public void tellWarnings(Notices notices) {
        if (!warnings.isEmpty()) {
            notices.warn(String.join("\n", warnings));
        }
    }

    private void warn(String warning) {
        if (warnings.size() < MOST_WARNINGS) {
            warnings.add(warning);
        }
    }

    private static String wholeText(Source source) {
        return Content.text(source.reader()::transferTo).asText();
    }
}
