package org.ashlife.cli;

import java.util.Optional;
import org.ashlife.api.Reading;
import org.ashlife.world.reading.Symbols;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that says which symbols a board is written in. */
public final class CellsOption {
    @Option(names = "--cells", paramLabel = "DL", descriptionKey = "option.cells")
    @Nullable
    String pair;

    Reading reading(Terminal terminal) {
        Reading usual = Reading.USUAL.onWarning(terminal::warn);
        return pair == null ? usual : usual.withCells(pair);
    }

    public Optional<Symbols> symbols() {
        return Optional.ofNullable(pair).map(Symbols::of);
    }
}
