package org.ashlife.cli;

import java.util.Optional;
import org.ashlife.api.Reading;
import org.ashlife.base.Refusal;
import org.ashlife.world.reading.Symbols;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The small options that several commands share. */
final class Options {
    private Options() {}

    /** The option that says which symbols a board is written in. */
    static final class Cells {
        @Option(names = "--cells", paramLabel = "DL", descriptionKey = "option.cells")
        @Nullable
        String pair;

        Reading reading(Terminal terminal) {
            Reading usual = Reading.USUAL.onWarning(terminal::warn);
            return pair == null ? usual : usual.withCells(pair);
        }

        Optional<Symbols> symbols() {
            return Optional.ofNullable(pair).map(Symbols::of);
        }
    }

    /** The option that says what the first row and column are called. */
    static final class CountFrom {
        @Option(names = "--count-from", paramLabel = "0|1", descriptionKey = "option.countFrom")
        private String text = "1";

        static int zeroOrOne(String text, String option) {
            if (!text.matches("[01]")) {
                throw Refusal.of("cli.badValue", text, option);
            }
            return Integer.parseInt(text);
        }

        int value() {
            return zeroOrOne(text, "--count-from");
        }
    }
}
