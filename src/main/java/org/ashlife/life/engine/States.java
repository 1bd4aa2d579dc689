package org.ashlife.life.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import org.ashlife.base.Cancellation;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;
import org.jspecify.annotations.Nullable;

/**
 * The state of every cell of a world, as a {@link Layer} for each binary digit. There are no more layers than the
 * highest state needs, so two-state cells are one layer under any rule.
 */
public final class States<L extends Layer<L>> {
    private static final int LONG_RUN = 1 << 14;

    private final List<L> layers;
    private volatile @Nullable L occupied;

    public States(List<L> layers) {
        int needed = layers.size();
        while (needed > 1 && layers.get(needed - 1).isEmpty()) {
            needed--;
        }
        this.layers = List.copyOf(layers.subList(0, needed));
    }

    public static <L extends Layer<L>> States<L> of(L layer) {
        return new States<>(List.of(layer));
    }

    public List<L> layers() {
        return layers;
    }

    /** The layer of any digit, even one that no state here has. */
    public L layer(int digit) {
        return digit < layers.size()
                ? layers.get(digit)
                : layers.get(0).builder().build();
    }

    /** The cells of every state but 0. */
    public L occupied() {
        L known = occupied;
        if (known == null) {
            known = layers.get(0);
            for (L layer : layers.subList(1, layers.size())) {
                known = known.combined(layer, (a, b) -> a | b);
            }
            occupied = known;
        }
        return known;
    }

    public Region bounds() {
        Region bounds = Region.EMPTY;
        for (L layer : layers) {
            bounds = bounds.union(layer.bounds());
        }
        return bounds;
    }

    public long bytes() {
        // Whoever draws many states makes the layer of the occupied cells too.
        return layers.stream().mapToLong(Layer::bytes).sum()
                + (layers.size() > 1 ? layers.get(0).bytes() : 0);
    }

    public int at(Cell cell) {
        int state = 0;
        for (int digit = 0; digit < layers.size(); digit++) {
            state |= (layers.get(digit).sixteen(cell.x(), cell.y()) & 1) << digit;
        }
        return state;
    }

    /** Reports the cells inside the region that are not 0, in reading order. Runs of one state may touch. */
    public void forEachRun(Region region, StateSink runs) {
        if (layers.size() == 1) {
            layers.get(0).forEachRun(region, runs);
        } else {
            occupied().forEachRun(region, (x, y, length) -> {
                if (length > LONG_RUN) {
                    splitAtEnds(new Region(x, y, length, 1), runs);
                } else {
                    split(x, x + length, y, runs);
                }
            });
        }
    }

    /** The state changes only where a layer's run starts or ends, so the cells between need no look. */
    private void splitAtEnds(Region row, StateSink runs) {
        var ends = new TreeSet<Long>();
        layers.forEach(layer -> layer.forEachRun(row, (x, y, length) -> Collections.addAll(ends, x, x + length)));
        long start = ends.first();
        for (long end : ends.tailSet(start, false)) {
            runs.add(start, row.y(), end - start, at(new Cell(start, row.y())));
            start = end;
        }
    }

    private void split(long left, long right, long y, StateSink runs) {
        Cancellation.check();
        int[] digits = new int[layers.size()];
        long start = left;
        int before = 0;
        for (long x = left; x < right; x++) {
            int offset = (int) (x - left) & 15;
            int state = 0;
            for (int digit = 0; digit < digits.length; digit++) {
                digits[digit] = offset == 0 ? layers.get(digit).sixteen(x, y) : digits[digit];
                state |= (digits[digit] >> offset & 1) << digit;
            }
            if (state != before && x > left) {
                runs.add(start, y, x - start, before);
                start = x;
            }
            before = state;
        }
        runs.add(start, y, right - start, before);
    }

    /** The states that the source reports, in the same kind of layers as these. No two of its runs may overlap. */
    public States<L> filledBy(Consumer<StateSink> source) {
        List<Layer.Builder<L>> builders = new ArrayList<>(List.of(layers.get(0).builder()));
        Layer.Builder<L> ones = builders.get(0);
        source.accept(new StateSink() {
            @Override
            public void add(long x, long y, long length, int state) {
                for (int digit = 0; state >> digit != 0; digit++) {
                    if (digit == builders.size()) {
                        builders.add(layers.get(0).builder());
                    }
                    if ((state >> digit & 1) != 0) {
                        builders.get(digit).add(x, y, length);
                    }
                }
            }

            @Override
            public void addWord(long x, long y, long word) {
                ones.addWord(x, y, word);
            }
        });
        return new States<>(builders.stream().map(Layer.Builder::build).toList());
    }

    public <M extends Layer<M>> States<M> map(Function<L, M> change) {
        return new States<>(layers.stream().map(change).toList());
    }

    public States<L> painted(List<Region> regions, int state) {
        List<L> painted = new ArrayList<>();
        for (int digit = 0; digit < layers.size() || state >> digit != 0; digit++) {
            painted.add(layer(digit).painted(regions, (state >> digit & 1) != 0));
        }
        return new States<>(painted);
    }

    /** Lays other cells over these. They are given as the runs of each of their layers. */
    public States<L> overlaid(List<List<Region>> digits) {
        List<L> overlaid = new ArrayList<>();
        for (int digit = 0; digit < Math.max(digits.size(), layers.size()); digit++) {
            L layer = layer(digit);
            for (int other = 0; other < digits.size() && digit < layers.size(); other++) {
                layer = other == digit ? layer : layer.painted(digits.get(other), false);
            }
            overlaid.add(digit < digits.size() ? layer.painted(digits.get(digit), true) : layer);
        }
        return new States<>(overlaid);
    }

    /** In the region, empty cells get state 1, and each other state its opposite. */
    public States<L> inverted(Region region, IntUnaryOperator opposite) {
        if (layers.size() == 1) {
            return map(layer -> layer.inverted(region));
        }
        States<L> outside = painted(List.of(region), 0);
        States<L> inside = combined(outside, (a, b) -> a & ~b);
        L born = occupied().inverted(region).combined(outside.occupied(), (a, b) -> a & ~b);
        return outside.combined(inside.renumbered(opposite), (a, b) -> a | b).combined(of(born), (a, b) -> a | b);
    }

    private States<L> combined(States<L> other, LongBinaryOperator words) {
        return new States<>(IntStream.range(0, Math.max(layers.size(), other.layers.size()))
                .mapToObj(digit -> layer(digit).combined(other.layer(digit), words))
                .toList());
    }

    /** The cells of each state that is here, but for 0. */
    public Map<Integer, L> byState() {
        Map<Integer, L> groups = Map.of(0, occupied());
        for (int digit = 0; digit < layers.size(); digit++) {
            Map<Integer, L> finer = new TreeMap<>();
            for (Map.Entry<Integer, L> group : groups.entrySet()) {
                finer.put(group.getKey(), group.getValue().combined(layer(digit), (a, b) -> a & ~b));
                finer.put(group.getKey() | 1 << digit, group.getValue().combined(layer(digit), (a, b) -> a & b));
            }
            finer.values().removeIf(Layer::isEmpty);
            groups = finer;
        }
        return groups;
    }

    /** Each state but 0 replaced by another. */
    public States<L> renumbered(IntUnaryOperator change) {
        if (IntStream.range(1, 1 << layers.size()).allMatch(state -> change.applyAsInt(state) == state)) {
            return this;
        }
        List<L> changed = new ArrayList<>(layers);
        byState().forEach((state, cells) -> {
            int differing = state ^ change.applyAsInt(state);
            for (int digit = 0; differing >> digit != 0; digit++) {
                if (digit == changed.size()) {
                    changed.add(layer(digit));
                }
                if ((differing >> digit & 1) != 0) {
                    changed.set(digit, changed.get(digit).combined(cells, (a, b) -> a ^ b));
                }
            }
        });
        return new States<>(changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof States<?> states && layers.equals(states.layers);
    }

    @Override
    public int hashCode() {
        return layers.hashCode();
    }
}
