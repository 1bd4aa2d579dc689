package org.ashlife.ui.life;

import java.util.List;
import java.util.Locale;
import org.ashlife.io.Content;
import org.ashlife.io.Source;
import org.ashlife.life.Board;
import org.ashlife.life.Plane;
import org.ashlife.life.World;
import org.ashlife.life.format.Format;
import org.ashlife.life.format.LifeFile;
import org.ashlife.timeline.Run;
import org.ashlife.ui.document.Storage;

/** Saves a Life document, with its notes and the number of its generation. */
record LifeStorage() implements Storage<World> {
    /** Past this many live cells, a macrocell file is usually far smaller than RLE. */
    private static final double LARGE = 1e6;

    @Override
    public List<String> extensions(Run<World> run) {
        if (run.start() instanceof Plane
                && Format.suitsMacrocells(run.start().rule())
                && run.start().population().doubleValue() > LARGE) {
            return List.of("mc", "rle", "cells", "mps");
        }
        return losses(run, "mps").isEmpty()
                ? List.of("mps", "rle", "cells", "mc")
                : List.of("rle", "mc", "cells", "mps");
    }

    @Override
    public List<String> losses(Run<World> run, String extension) {
        return format(extension).losses(file(run, extension));
    }

    @Override
    public Content content(Run<World> run, String extension) {
        return format(extension).content(file(run, extension));
    }

    @Override
    public Run<World> asStored(Run<World> run, String extension) {
        return format(extension).holdsEverything() ? run : Run.from(run.start(), 0, run.notes());
    }

    /** A macrocell file would first make a tree of a board, which is slow for a large soup. */
    @Override
    public String lossless(World world) {
        return world instanceof Board ? "rle" : "mc";
    }

    @Override
    public String type() {
        return LifeType.KEY;
    }

    @Override
    public World read(Source source) {
        return LifeFile.read(source).world();
    }

    private static LifeFile file(Run<World> run, String extension) {
        return new LifeFile(run.start(), run.notes(), run.origin(), format(extension));
    }

    private static Format format(String extension) {
        return Format.valueOf(extension.toUpperCase(Locale.ROOT));
    }
}
