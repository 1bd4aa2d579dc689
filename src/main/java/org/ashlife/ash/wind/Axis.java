package org.ashlife.ash.wind;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ashlife.base.Refusal;

/** Rising values along one side of a grid, not always evenly spaced. */
public final class Axis {
    private final double[] values;
    private final double[] inverseGaps;
    /** For even slices of the axis, the value at or below each slice's start. */
    private final int[] slices;

    private final double slicesAUnit;

    public Axis(double[] values) {
        if (values.length == 0
                || IntStream.range(0, values.length)
                        .anyMatch(i -> !Double.isFinite(values[i]) || (i > 0 && values[i] <= values[i - 1]))) {
            throw Refusal.of("winds.badAxis");
        }
        this.values = values.clone();
        inverseGaps = new double[values.length];
        Arrays.setAll(inverseGaps, i -> i + 1 < values.length ? 1 / (values[i + 1] - values[i]) : 0);
        slices = new int[8 * values.length + 1];
        slicesAUnit = values.length == 1 ? 0 : (slices.length - 1) / (last() - first());
        for (int slice = 1, i = 0; slice < slices.length && values.length > 1; slice++) {
            while (i + 1 < values.length && values[i + 1] < first() + slice / slicesAUnit) {
                i++;
            }
            slices[slice] = i;
        }
    }

    public DoubleStream values() {
        return DoubleStream.of(values);
    }

    public int size() {
        return values.length;
    }

    double first() {
        return values[0];
    }

    double last() {
        return values[values.length - 1];
    }

    /** The index of the value below, plus the share of the way to the next. The ends hold beyond themselves. */
    double place(double value) {
        if (value <= first() || value >= last()) {
            return value <= first() ? 0 : values.length - 1;
        }
        int i = slices[(int) ((value - first()) * slicesAUnit)];
        while (values[i + 1] < value) {
            i++;
        }
        return i + (value - values[i]) * inverseGaps[i];
    }
}
