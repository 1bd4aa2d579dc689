package org.ashlife.ash.puzzle;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.ashlife.world.Bits;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;

/**
 * A map's airports in reading order; several may share a square. A map can hold millions, so those that are only
 * numbered (A1, A2, …) cost two {@code int}s each.
 */
public final class Airports extends AbstractList<Airport> implements RandomAccess {
    public static final Airports NONE = new Airports(new long[0], List.of());

    private static final int COLUMN_BITS = 14;
    private static final Pattern NUMBERED = Pattern.compile("A[1-9]\\d{0,8}");

    /** The square in the high half. The low half is the number, or the complement of an index into the names. */
    private final long[] entries;

    private final List<Airport> named;

    private Airports(long[] entries, List<Airport> named) {
        this.entries = entries;
        this.named = named;
    }

    /** One airport on each set bit, numbered in reading order. */
    public static Airports numbered(List<long[]> rows) {
        long[] entries = new long[(int) Bits.count(rows.toArray(new long[0][]))];
        int count = 0;
        for (int y = 0; y < rows.size(); y++) {
            BitSet row = BitSet.valueOf(rows.get(y));
            for (int x = row.nextSetBit(0); x >= 0; x = row.nextSetBit(x + 1), count++) {
                entries[count] = entry(x, y, count + 1);
            }
        }
        return new Airports(entries, List.of());
    }

    @Override
    public int size() {
        return entries.length;
    }

    @Override
    public Airport get(int index) {
        int id = (int) entries[index];
        return id < 0 ? named.get(~id) : new Airport("A" + id, "", new Cell(x(index), y(index)));
    }

    public int x(int index) {
        return (int) (entries[index] >> 32) & ((1 << COLUMN_BITS) - 1);
    }

    public int y(int index) {
        return (int) (entries[index] >> (32 + COLUMN_BITS));
    }

    /** The indices of the airports inside a region of the map. */
    public IntStream within(Region region) {
        return IntStream.range((int) region.y(), (int) region.bottom())
                .flatMap(y -> IntStream.range(firstFrom(region.x(), y), firstFrom(region.right(), y)));
    }

    /** No airport has the number 0, so the search ends just before the first one on this square. */
    private int firstFrom(long x, long y) {
        return ~Arrays.binarySearch(entries, entry(x, y, 0));
    }

    /** Whether these are just the airports that reading a plain map would give. */
    public boolean isPlain() {
        return IntStream.range(0, size())
                .allMatch(i -> (int) entries[i] > 0 && (i == 0 || entries[i] >> 32 != entries[i - 1] >> 32));
    }

    public Airports with(List<Airport> added) {
        List<Airport> names = new ArrayList<>(named);
        LongStream.Builder more = LongStream.builder();
        for (Airport airport : added) {
            boolean numbered =
                    airport.code().isEmpty() && NUMBERED.matcher(airport.name()).matches();
            int id = numbered ? Integer.parseInt(airport.name().substring(1)) : ~names.size();
            more.add(entry(airport.cell().x(), airport.cell().y(), id));
            if (!numbered) {
                names.add(airport);
            }
        }
        return merged(more.build(), names);
    }

    /** Adds an airport, with the next free number, on each of these squares that has none. */
    Airports withNumbered(Squares squares) {
        int[] next = {LongStream.of(entries).mapToInt(entry -> (int) entry).reduce(0, Math::max)};
        LongStream.Builder more = LongStream.builder();
        squares.forEachRun(squares.extent(), (left, y, length) -> {
            for (long x = left; x < left + length; x++) {
                if (firstFrom(x, y) == firstFrom(x + 1, y)) {
                    more.add(entry(x, y, ++next[0]));
                }
            }
        });
        return merged(more.build(), named);
    }

    Airports keeping(Predicate<Cell> keep) {
        return filtered(i -> keep.test(new Cell(x(i), y(i))));
    }

    public Airports renamed(Airport airport, String name) {
        int index = indexOf(airport);
        return index < 0
                ? this
                : filtered(i -> i != index).with(List.of(new Airport(name, airport.code(), airport.cell())));
    }

    private Airports filtered(IntPredicate keep) {
        long[] kept = IntStream.range(0, size())
                .filter(keep)
                .mapToLong(i -> entries[i])
                .toArray();
        return new Airports(kept, named);
    }

    private Airports merged(LongStream more, List<Airport> names) {
        long[] all = LongStream.concat(LongStream.of(entries), more).toArray();
        Arrays.sort(all);
        var airports = new Airports(all, names);
        // Those that share a square go by name, so that the order does not depend on how they were added.
        for (int i = 1; i < all.length; i++) {
            for (int j = i; j > 0 && airports.isOutOfOrder(j); j--) {
                long swapped = all[j];
                all[j] = all[j - 1];
                all[j - 1] = swapped;
            }
        }
        return airports;
    }

    private boolean isOutOfOrder(int index) {
        return entries[index] >> 32 == entries[index - 1] >> 32
                && get(index).name().compareTo(get(index - 1).name()) < 0;
    }

    private static long entry(long x, long y, int id) {
        return ((y << COLUMN_BITS) + x) << 32 | (id & 0xffffffffL);
    }
}
