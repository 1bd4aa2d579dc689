package org.ashlife.life.rule;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;
import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.Topology;
import org.jspecify.annotations.Nullable;

/**
 * A rule that one of Golly's {@code .rule} files defines.
 *
 * @param text the whole file, which is saved with every pattern; empty for a rule that is built in
 * @param colours as the file gives them, without regard to any theme
 */
public record RuleFile(
        String name, String text, Definition definition, Map<Integer, String> names, Map<Integer, Integer> colours)
        implements Rule {
    /** A table or a tree. */
    interface Definition extends Law {
        Neighbourhood neighbourhood();

        /** The line of a table that decides a cell, or 0 if none does. A tree has no lines. */
        default OptionalLong line(byte[] cells, int at, int stride) {
            return OptionalLong.empty();
        }
    }

    boolean isBuiltIn() {
        return text.isEmpty();
    }

    @Override
    public int states() {
        return definition.states();
    }

    @Override
    public Neighbourhood neighbourhood() {
        return definition.neighbourhood();
    }

    @Override
    public int next(byte[] cells, int at, int stride) {
        return definition.next(cells, at, stride);
    }

    @Override
    public void step(byte[] from, byte[] to, int stride, int corner, int width, int height) {
        definition.step(from, to, stride, corner, width, height);
    }

    @Override
    public boolean counts(int state) {
        return state != 0;
    }

    @Override
    public void check(Topology world) {
        if (!world.isFinite() && fillsVoid()) {
            throw Refusal.of("rule.void", name);
        }
    }

    @Override
    public Words stateName(int state) {
        return isBuiltIn()
                ? Words.of("state." + name + "." + state)
                : names.containsKey(state) ? Words.plain(names.get(state)) : Words.of("state.numbered", state);
    }

    @Override
    public Words sentence() {
        return isBuiltIn()
                ? Words.of("rule.says." + name)
                : Words.of("rule.says.file", name, states())
                        .then(neighbourhood().words());
    }

    @Override
    public Words explain(byte[] cells, int at, int stride) {
        Map<Integer, Integer> around = new TreeMap<>();
        for (int bit = 0; bit < 9; bit++) {
            int state = cells[at + (bit / 3 - 1) * stride + bit % 3 - 1] & 0xff;
            if (state != 0 && (neighbourhood().mask() >> bit & 1) != 0) {
                around.merge(state, 1, Integer::sum);
            }
        }
        Words neighbours = Words.joined(
                ", ",
                around.entrySet().stream()
                        .map(kind -> Words.joined(" × ", List.of(kind.getValue(), stateName(kind.getKey()))))
                        .toList());
        int state = cells[at] & 0xff;
        int next = next(cells, at, stride);
        OptionalLong line = isBuiltIn() ? OptionalLong.empty() : definition.line(cells, at, stride);
        return Words.of(around.isEmpty() ? "why.alone" : "why.beside", stateName(state), neighbours)
                .then(next == state ? Words.of("why.stays") : Words.of("why.becomes", stateName(next)))
                .then(line.isEmpty() ? Words.NONE : Words.of("why.line", line.getAsLong(), name));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RuleFile rule && name.equals(rule.name) && text.equals(rule.text);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
