package org.ashlife.life;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import org.ashlife.base.Words;
import org.ashlife.life.engine.Layer;
import org.ashlife.life.engine.States;
import org.ashlife.life.rule.Rule;

/** What becomes of each state when a world changes its rule. */
public final class Conversion {
    private Conversion() {}

    /** A state that the new rule lacks is emptied. Marks mean nothing to other families, which see alive or dead. */
    public static IntUnaryOperator between(Rule from, Rule to) {
        int shared = from.hasMarks() == to.hasMarks() ? to.states() : 2;
        return state -> state < shared ? state : from.hasMarks() ? state % 2 : 0;
    }

    /** The cells that would lose their state, in the user's words, if there are any. */
    public static Optional<Words> loss(States<?> cells, Rule from, Rule to) {
        if (cells.layers().size() == 1) {
            return Optional.empty();
        }
        IntUnaryOperator change = between(from, to);
        Map<Integer, ? extends Layer<?>> lost = new TreeMap<>(cells.byState());
        lost.keySet().removeIf(state -> change.applyAsInt(state) == state);
        if (lost.isEmpty()) {
            return Optional.empty();
        }
        BigInteger count = lost.values().stream().map(Layer::population).reduce(BigInteger.ZERO, BigInteger::add);
        List<Words> names = lost.keySet().stream().limit(4).map(from::stateName).toList();
        Words states = Words.joined("; ", List.of(Words.joined("; ", names), lost.size() > 4 ? "…" : ""));
        return Optional.of(
                Words.of(from.hasMarks() ? "rule.dropsMarks" : "rule.dropsStates", to.toString(), count, states));
    }
}
