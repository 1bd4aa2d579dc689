package org.ashlife.ui;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import javafx.scene.input.Clipboard;
import org.ashlife.io.Bundled;
import org.ashlife.io.Source;
import org.ashlife.text.Messages;
import org.jspecify.annotations.Nullable;

/** A file, the clipboard or a shipped example. It can be read more than once, and keeps the readers' warnings. */
public final class Input {
    private static final int MOST_WARNINGS = 3;

    private final Set<String> warnings = Collections.synchronizedSet(new LinkedHashSet<>());
    private final @Nullable Path file;
    private final String name;
    private final @Nullable String text;

    private Input(@Nullable Path file, String name, @Nullable String text) {
        this.file = file;
        this.name = name;
        this.text = text;
    }

    public static Input of(Path file) {
        return new Input(file, String.valueOf(file.getFileName()), null);
    }

    static Input clipboard() {
        return new Input(
                null,
                Messages.get("document.clipboard"),
                Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), ""));
    }

    static Input example(String name) {
        return new Input(null, name, null);
    }

    String name() {
        return name;
    }

    public <T> T read(Function<Source, T> parser) {
        if (file != null) {
            return Source.read(file, this::warn, parser);
        }
        return text != null ? Source.read(name, text, this::warn, parser) : Bundled.read("datasets/" + name, parser);
    }

    public void tellWarnings(Document<?> document) {
        if (!warnings.isEmpty()) {
            document.tell(Notice.warning(String.join("\n", warnings)));
        }
    }

    private void warn(String warning) {
        if (warnings.size() < MOST_WARNINGS) {
            warnings.add(warning);
        }
    }
}
