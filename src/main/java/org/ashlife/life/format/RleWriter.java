package org.ashlife.life.format;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.stream.IntStream;
import org.ashlife.life.RuleSpec;
import org.ashlife.life.World;
import org.ashlife.world.Region;

/** Writes RLE as Golly does. */
final class RleWriter {
    private static final int LINE_LENGTH = 70;

    private final Writer out;
    private final StringBuilder line = new StringBuilder();
    private String[] symbols = {};
    private long x;
    private long y;

    RleWriter(Writer out) {
        this.out = out;
    }

    void write(LifeFile file) throws IOException {
        World world = file.world();
        Region box = world.liveBounds();
        long generation = file.generationInPhase();
        boolean twoStates = world.rule().states() == 2;
        symbols = IntStream.range(0, world.rule().states())
                .mapToObj(state -> twoStates ? "bo".substring(state, state + 1) : StateLetters.of(state))
                .toArray(String[]::new);
        if (!world.topology().isPlane() || box.x() != 0 || box.y() != 0 || generation != 0) {
            out.write("#CXRLE Pos=" + box.x() + "," + box.y() + (generation == 0 ? "" : " Gen=" + generation) + "\n");
        }
        NoteLines.write(file.notes(), out, "#N ", "#O ", "#C ");
        out.write("x = " + box.width() + ", y = " + box.height() + ", rule = " + RuleSpec.of(world) + "\n");
        world.cells().forEachRun(box, (left, top, length, state) -> add(left - box.x(), top - box.y(), length, state));
        emit(1, "!");
        out.append(line).append('\n').append(file.ruleText());
    }

    private void add(long column, long row, long length, int state) {
        emit(row - y, "$");
        emit(row == y ? column - x : column, symbols[0]);
        emit(length, symbols[state]);
        x = column + length;
        y = row;
    }

    private void emit(long count, String symbol) {
        int before = line.length();
        if (count > 1) {
            line.append(count);
        }
        if (count > 0 && line.append(symbol).length() > LINE_LENGTH) {
            try {
                out.append(line, 0, before).append('\n');
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            line.delete(0, before);
        }
    }
}
