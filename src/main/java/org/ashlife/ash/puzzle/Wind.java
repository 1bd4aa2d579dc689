package org.ashlife.ash.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ashlife.base.Refusal;
import org.ashlife.world.Cell;

/** So many squares east and south a step. */
public record Wind(int east, int south) {
    public static final int STRONGEST = 3;
    public static final Wind CALM = new Wind(0, 0);

    public Wind {
        if (Math.max(east, south) > STRONGEST || Math.min(east, south) < -STRONGEST) {
            throw Refusal.of("limit.wind", STRONGEST);
        }
    }

    /** The other squares that a square of cloud covers in one step. */
    public List<Cell> offsets() {
        List<Cell> offsets = new ArrayList<>();
        for (int dy = -STRONGEST - 1; dy <= STRONGEST + 1; dy++) {
            for (int dx = -STRONGEST - 1; dx <= STRONGEST + 1; dx++) {
                if ((dx != 0 || dy != 0)
                        && (covers(dx, dy, 1, 1) || covers(dx, dy, dx, east) || covers(dx, dy, dy, south))) {
                    offsets.add(new Cell(dx, dy));
                }
            }
        }
        return offsets;
    }

    /**
     * During a step the cloud is a diamond that grows as it drifts: at time s it has radius s and its middle is at
     * s times the wind. This tests the time s = top / bottom, in whole numbers.
     */
    private boolean covers(int dx, int dy, int top, int bottom) {
        if (bottom < 0) {
            return covers(dx, dy, -top, -bottom);
        }
        return top > 0
                && top <= bottom
                && Math.abs(dx * bottom - top * east) + Math.abs(dy * bottom - top * south) <= top;
    }

    /** Reads winds such as {@code 1,0} and {@code 0,1@2}, by the day on which each sets in. */
    public static SortedMap<Double, Wind> typed(List<String> texts) {
        SortedMap<Double, Wind> winds = new TreeMap<>();
        for (String text : texts) {
            Matcher wind = Pattern.compile(" *([-+]?\\d{1,9}) *, *([-+]?\\d{1,9}) *(?:@(.*))?")
                    .matcher(text);
            if (!wind.matches()) {
                throw Refusal.of("ash.badWind", text);
            }
            double day = wind.group(3) == null ? 0 : Schedule.typedDay(wind.group(3));
            winds.put(day, new Wind(Integer.parseInt(wind.group(1)), Integer.parseInt(wind.group(2))));
        }
        return winds;
    }
}
