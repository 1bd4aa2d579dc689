package org.ashlife.life.rule;

import org.ashlife.base.Words;
import org.ashlife.life.engine.LayeredLaw;

/** Seven states: dead, alive, once alive, marked alive, marked dead, alive from the start, and the boundary. */
public record HistoryRule(TwoState core) implements Marked, LayeredLaw {
    private static final int[] BORN = {1, 1, 1, 3, 3, 5, 6};
    private static final int[] DEAD = {0, 2, 2, 4, 4, 4, 6};

    @Override
    public int states() {
        return 7;
    }

    @Override
    public int next(byte[] cells, int at, int stride) {
        int state = cells[at];
        boolean lives = coreLives(cells, at, stride) && !(counts(state) && touches(BOUNDARY, cells, at, stride));
        return (lives ? BORN : DEAD)[state];
    }

    /** The lowest layer is the two-state pattern itself. The other two follow its births and deaths. */
    @Override
    public void step(Sweep sweep) {
        long[] alive = sweep.from().get(0);
        long[] twos = sweep.from().get(1);
        long[] fours = sweep.from().get(2);
        long[] lives = sweep.to().get(0);
        long[] nextTwos = sweep.to().get(1);
        long[] nextFours = sweep.to().get(2);
        sweep.core().accept(alive, lives);
        for (int i = sweep.start() - sweep.stride() - 1; i <= sweep.end() + sweep.stride(); i++) {
            if ((twos[i] & fours[i]) != 0) {
                killAround(twos[i] & fours[i], i, sweep);
            }
        }
        for (int i = sweep.start(), end = sweep.end(); i < end; i++) {
            long born = lives[i] & ~alive[i];
            long died = alive[i] & ~lives[i];
            long same = ~(born | died);
            long marked = twos[i] | fours[i];
            nextTwos[i] = (same & twos[i]) | (born & fours[i]) | (died & ~marked);
            nextFours[i] = (same & fours[i]) | (died & marked);
        }
    }

    private void killAround(long boundary, int at, Sweep sweep) {
        long[] alive = sweep.from().get(0);
        long[] lives = sweep.to().get(0);
        if (at >= sweep.start() && at < sweep.end()) {
            lives[at] &= ~boundary;
        }
        for (int dy = -1; dy <= 1; dy++) {
            long west = neighbourhood().first(dy) < 0 ? boundary : 0;
            long east = neighbourhood().last(dy) > 0 ? boundary : 0;
            long[] near = {west << 63, west >>> 1 | boundary | east << 1, east >>> 63};
            for (int i = 0, word = at + dy * sweep.stride() - 1; i < near.length; i++, word++) {
                if (word >= sweep.start() && word < sweep.end()) {
                    lives[word] &= ~(near[i] & alive[word]);
                }
            }
        }
    }

    @Override
    public Words sentence() {
        return core.sentence().then(Words.of("rule.says.history"));
    }

    @Override
    public String toString() {
        return notation("History");
    }
}
