package org.ashlife.ui.services;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ashlife.base.Bundled;
import org.ashlife.base.Content;
import org.ashlife.base.Source;

/** A file, the clipboard or a shipped example. It can be read more than once, and keeps the readers' warnings. */
public final class Input {
    private static final int MOST_WARNINGS = 3;

    private interface Opening {
        <T> T read(Consumer<String> warnings, Function<Source, T> parser);
    }

    private final Set<String> warnings = Collections.synchronizedSet(new LinkedHashSet<>());
    private final Opening opening;
    private final Optional<String> cells;
    private volatile boolean readInPart;

    private Input(Opening opening) {
        this(opening, Optional.empty());
    }

    private Input(Opening opening, Optional<String> cells) {
        this.opening = opening;
        this.cells = cells;
    }

    /** A pipe can be read only once, so this takes all of it now. That may be slow. */
    public static Input of(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            return of(file.toString(), Source.<String>read(file, warning -> {}, Input::wholeText));
        }
        return new Input(new Opening() {
            @Override
            public <T> T read(Consumer<String> warnings, Function<Source, T> parser) {
                return Source.read(file, warnings, parser);
            }
        });
    }

    public static Input of(String name, String text) {
        return new Input(new Opening() {
            @Override
            public <T> T read(Consumer<String> warnings, Function<Source, T> parser) {
                return Source.read(name, text, warnings, parser);
            }
        });
    }

    public static Input example(String name) {
        return of(name, Bundled.read("datasets/" + name, Input::wholeText));
    }

    public Input withCells(String pair) {
        return new Input(opening, Optional.of(pair));
    }

    /** The dead and the live symbol, if they have been settled. */
    public Optional<String> cells() {
        return cells;
    }

    public <T> T read(Function<Source, T> parser) {
        return opening.read(this::warn, source -> {
            T result = parser.apply(source);
            readInPart = source.wasReadInPart();
            return result;
        });
    }

    /** Whether the last reading passed over something. */
    public boolean wasReadInPart() {
        return readInPart;
    }

    public void tellWarnings(Notices notices) {
        if (!warnings.isEmpty()) {
            notices.tell(Notice.warning(String.join("\n", warnings)));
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
