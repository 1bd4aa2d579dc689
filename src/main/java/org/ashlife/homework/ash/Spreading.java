package org.ashlife.homework.ash;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.SortedMap;
import java.util.function.LongPredicate;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.ash.puzzle.Wind;
import org.ashlife.base.Cancellation;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.world.Cell;

/**
 * A way to spread a cloud. Each square has a day on which it first marks its neighbours, usually the day
 * after its own. A program that works in place meets the squares to the right and below again on the same day, so those
 * moves cost nothing, and go to the front of the queue.
 */
enum Spreading {
    RIGHT,
    /** Spreads rightly, and adds one to both days of its answer. */
    DAY_ONE,
    DIAGONAL,
    IN_PLACE,
    AIRPORTS_BLOCK,
    ONE_CLOUD,
    /** As {@link #ONE_CLOUD}, but it never enters the other clouds. */
    ONE_CLOUD_AMONG_WALLS,
    /** These three never enter the first row, or the first column, as with {@code > 0} for {@code >= 0}. */
    NOT_TOP,
    NOT_LEFT,
    NOT_TOP_OR_LEFT,
    NO_WIND;

    boolean skipsAnEdge() {
        return this == NOT_TOP || this == NOT_LEFT || this == NOT_TOP_OR_LEFT;
    }

    Forecast on(Problem problem) {
        return problem.workedOut(
                this,
                Forecast.class,
                () -> forecast(problem.grid().map(), problem.exercise().winds()));
    }

    private Forecast forecast(Scenario map, SortedMap<Double, Wind> winds) {
        if (this == RIGHT || this == DAY_ONE || this == NO_WIND) {
            return new Forecast(this == NO_WIND ? map : map.withWinds(winds));
        }
        int top = this == NOT_TOP || this == NOT_TOP_OR_LEFT ? 1 : 0;
        int left = this == NOT_LEFT || this == NOT_TOP_OR_LEFT ? 1 : 0;
        int width = map.width();
        char[] arrivals = new char[width * map.height()];
        char[] marksOn = new char[arrivals.length];
        Arrays.fill(arrivals, Forecast.NEVER);
        Arrays.fill(marksOn, Forecast.NEVER);
        Deque<Integer> queue = new ArrayDeque<>();
        var walls = new BitSet();
        for (int square = 0; square < arrivals.length; square++) {
            if (map.cloud().contains(new Cell(square % width, square / width))) {
                arrivals[square] = 0;
                if (queue.isEmpty() || (this != ONE_CLOUD && this != ONE_CLOUD_AMONG_WALLS)) {
                    marksOn[square] = 1;
                    queue.add(square);
                } else {
                    walls.set(square, this == ONE_CLOUD_AMONG_WALLS);
                }
            }
        }
        for (int i = 0; this == AIRPORTS_BLOCK && i < map.airports().size(); i++) {
            walls.set(map.airports().y(i) * width + map.airports().x(i));
        }
        while (!queue.isEmpty()) {
            Cancellation.check();
            int square = queue.removeFirst();
            for (int move = 0; move < 9; move++) {
                int x = square % width + move % 3 - 1;
                int y = square / width + move / 3 - 1;
                if (x < left || x >= width || y < top || y >= map.height() || (move % 2 == 0 && this != DIAGONAL)) {
                    continue;
                }
                int other = y * width + x;
                boolean sameDay = this == IN_PLACE && other > square;
                int day = marksOn[square] + (sameDay ? 0 : 1);
                arrivals[other] = (char) Math.min(arrivals[other], marksOn[square]);
                if (day < marksOn[other] && !walls.get(other)) {
                    marksOn[other] = (char) day;
                    if (sameDay) {
                        queue.addFirst(other);
                    } else {
                        queue.addLast(other);
                    }
                }
            }
        }
        return new Forecast(map, arrivals);
    }

    /** Whether it would print these two days, given its own forecast. */
    public boolean answers(Forecast own, long first, long last) {
        int shift = this == DAY_ONE ? 1 : 0;
        if (own.allAirports() != Forecast.NEVER) {
            return first == own.firstAirport() + shift && last == own.allAirports() + shift;
        }
        if (this == RIGHT || this == DAY_ONE) {
            return isDay(first, own.firstAirport(), shift) && isDay(last, Forecast.NEVER, 0);
        }
        // With an airport out of reach, a program prints the last day that it knows, or its mark for none.
        // Two such marks would fit any program that is lost, and so show nothing.
        LongPredicate isNone = day -> day <= 0 || day >= own.scenario().extent().area();
        boolean fitsFirst = own.firstAirport() == Forecast.NEVER
                ? skipsAnEdge() && isNone.test(first)
                : first == own.firstAirport() || (skipsAnEdge() && first <= 0 && last == own.lastAirport());
        return fitsFirst
                && (isNone.test(last)
                        || last == own.lastAirport()
                        || last == own.lastChange()
                        || last == own.lastChange() + 1);
    }

    /** Where a wind keeps the cloud from an airport, the answer is "never", which is read as -1. */
    static boolean isDay(long given, int day, int shift) {
        return day == Forecast.NEVER ? given == -1 || given == day : given == day + shift;
    }
}
