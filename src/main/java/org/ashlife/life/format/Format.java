package org.ashlife.life.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.ashlife.base.Content;
import org.ashlife.base.Limits;
import org.ashlife.base.Notes;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.World;
import org.ashlife.life.rule.LifeLike;

/** The formats that Life can be written in. */
public enum Format {
    MPS,
    GRID,
    RLE,
    CELLS,
    MC;

    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Optional<Format> forFile(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        return Stream.of(values())
                .filter(format -> name.endsWith("." + format.extension()))
                .findFirst();
    }

    /** Refuses at once if the world is too large for the format. */
    public Content content(LifeFile file) {
        if (holdsEverything()) {
            Limits.checkGenerations(file.generation());
            World world = file.world();
            // RLE takes at least two bytes for each row with a live cell.
            if (this == RLE
                    && !world.isFinite()
                    && world.population().doubleValue() / world.liveBounds().width() > Limits.FILE_BYTES / 2.0) {
                throw Refusal.of("limit.rle");
            }
            return new Content() {
                @Override
                public void writeTo(OutputStream out) throws IOException {
                    whole(file).writeTo(out);
                }

                @Override
                public Content forFile(Path target) {
                    return whole(file.boundFor(target)).forFile(target);
                }
            };
        }
        var board = (Board) file.world().withRule(LifeLike.LIFE).withEdges(Edges.WALLED);
        return Content.text(
                this == MPS
                        ? out -> BoardWriter.mps(board, out)
                        : out -> Cells.write(board, this == CELLS ? file.notes() : Notes.NONE, out));
    }

    private Content whole(LifeFile file) {
        return Content.text(
                this == RLE ? out -> new RleWriter(out).write(file) : out -> MacrocellFile.write(file, out));
    }

    /** Every state, the rule, the edges, the notes and the generation. */
    public boolean holdsEverything() {
        return this == RLE || this == MC;
    }

    /** What this format has no room for. */
    public List<Words> losses(LifeFile file) {
        return Loss.of(file, this).stream()
                .map(loss -> loss.words(file.world()))
                .toList();
    }
}
