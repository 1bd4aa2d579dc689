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
        Content anywhere = Content.text(text(file));
        return new Content() {
            @Override
            public void writeTo(OutputStream out) throws IOException {
                anywhere.writeTo(out);
            }

            @Override
            public Content forFile(Path target) {
                return (holdsEverything() ? Content.text(text(file.boundFor(target))) : anywhere).forFile(target);
            }
        };
    }

    private Content.Text text(LifeFile file) {
        World world = file.world();
        // RLE takes at least two bytes for each row with a live cell.
        if (this == RLE
                && !world.isFinite()
                && world.population().doubleValue() / world.liveBounds().width() > Limits.FILE_BYTES / 2.0) {
            throw Refusal.of("limit.rle");
        }
        Limits.checkGenerations(holdsEverything() ? file.generation() : 0);
        World held = holdsEverything() ? world : world.withRule(LifeLike.LIFE).withEdges(Edges.WALLED);
        return switch (this) {
            case MPS -> out -> BoardWriter.mps((Board) held, out);
            case GRID -> out -> Cells.write((Board) held, Notes.NONE, out);
            case CELLS -> out -> Cells.write((Board) held, file.notes(), out);
            case RLE -> out -> new RleWriter(out).write(file);
            case MC -> out -> MacrocellFile.write(file, out);
        };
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
