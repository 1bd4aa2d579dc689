package org.ashlife.ash.wind;

import io.jhdf.HdfFile;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.base.Words;

/** Reads u and v on pressure levels, as ERA5 and NCEP lay them out: by time, level, latitude and longitude. */
final class NetCdf {
    private static final List<String> EAST = List.of("u", "uwnd", "U", "ua");
    private static final List<String> NORTH = List.of("v", "vwnd", "V", "va");
    private static final List<String> TIME = List.of("valid_time", "time", "month");
    private static final List<String> LEVEL = List.of("pressure_level", "level", "lev", "plev", "isobaricInhPa");
    private static final List<String> LATITUDE = List.of("latitude", "lat");
    private static final List<String> LONGITUDE = List.of("longitude", "lon");
    /** A file of no more points is read whole, so that the start can be moved about in it. */
    private static final int FEW_POINTS = 4_000_000;

    /** Times, heights, latitudes and longitudes, in the file's order. */
    private final double[][] axes;

    private final NetVariable east;
    private final NetVariable north;

    private NetCdf(HdfFile withEast, HdfFile withNorth, Function<NetVariable, double[]> times) {
        east = component(withEast, EAST);
        north = component(withNorth, NORTH);
        axes = axes(withEast, times);
        if (!Arrays.deepEquals(axes, axes(withNorth, times))) {
            throw Refusal.of("netcdf.unlike");
        }
        int[] shape = Stream.of(axes).mapToInt(axis -> axis.length).toArray();
        if (!Stream.of(east, north).allMatch(wind -> Arrays.equals(wind.data().getDimensions(), shape))) {
            throw Refusal.of("netcdf.shape");
        }
    }

    /** Of a large file, only the times that the run needs are read. With no start, the run starts at the first. */
    static WindGrid read(List<Path> paths, Optional<Instant> start, double hours, Consumer<String> notices) {
        String names = paths.stream().map(Path::toString).collect(Collectors.joining(", "));
        try (var first = new HdfFile(paths.get(0));
                var second = new HdfFile(paths.get(paths.size() - 1))) {
            boolean eastFirst = NetVariable.find(first, EAST).isPresent();
            HdfFile withEast = eastFirst ? first : second;
            HdfFile withNorth = eastFirst ? second : first;
            if (paths.size() > 2
                    || (paths.size() == 2 && NetVariable.find(withNorth, EAST).isPresent())) {
                throw Refusal.of("netcdf.tooMany");
            }
            String name = String.valueOf(paths.get(0).getFileName());
            return new NetCdf(withEast, withNorth, NetVariable::times)
                    .needed(name, start, hours, notice -> notices.accept(names + ": " + notice));
        } catch (Refusal refusal) {
            throw refusal.in(names);
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (RuntimeException damage) {
            // The library meets a damaged file with all kinds of failure, and an interruption looks like one.
            Cancellation.check();
            throw Refusal.of("netcdf.damaged", String.valueOf(damage.getMessage()))
                    .in(names);
        }
    }

    /** A steady grid for each month of the built-in file. It is read only once, so it ignores Cancel. */
    static List<WindGrid> months(byte[] bytes) {
        try (HdfFile file = HdfFile.fromBytes(bytes)) {
            WindGrid all = new NetCdf(file, file, NetVariable::values).grid("", 0, 2, () -> {});
            int[] points = new int[all.points().capacity()];
            all.points().get(points);
            return Stream.of(0, points.length / 2)
                    .map(from -> Arrays.copyOfRange(points, from, from + points.length / 2))
                    .map(month -> new WindGrid(
                            "", new Axis(new double[1]), all.heights, all.latitudes, all.longitudes, month))
                    .toList();
        }
    }

    private static NetVariable component(HdfFile file, List<String> names) {
        NetVariable wind = NetVariable.find(file, names)
                .orElseThrow(() -> Refusal.of("netcdf.noWind", names.get(0), names.get(1)));
        if (!wind.text("units").matches("(?i)|m/s(ec)?|m[ .]?s\\W*-1|met(er|re)s?[/ ].*")) {
            throw Refusal.of("netcdf.units", wind.text("units"));
        }
        List<NetVariable> order = Stream.of(TIME, LEVEL, LATITUDE, LONGITUDE)
                .flatMap(axis -> NetVariable.find(file, axis).stream())
                .toList();
        if (order.size() == 4 && !wind.liesAlong(order)) {
            throw Refusal.of("netcdf.shape");
        }
        return wind;
    }

    private static double[][] axes(HdfFile file, Function<NetVariable, double[]> times) {
        Function<List<String>, NetVariable> axis = names -> NetVariable.find(file, names)
                .orElseThrow(() -> Refusal.of("netcdf.noAxis", names.get(0), names.get(1)));

        double[] longitudes = axis.apply(LONGITUDE).values();
        // A region across the date line may go on from 180 to -180, or across Greenwich from 360 to 0.
        for (int i = 1; i < longitudes.length; i++) {
            longitudes[i] = longitudes[i - 1] + Math.IEEEremainder(longitudes[i] - longitudes[i - 1], 360);
        }
        return new double[][] {
            times.apply(axis.apply(TIME)),
            axis.apply(LEVEL).heights(),
            axis.apply(LATITUDE).values(),
            longitudes
        };
    }

    private WindGrid needed(String name, Optional<Instant> start, double hours, Consumer<Words> notices) {
        var times = new Axis(axes[0]);
        long volume = (long) axes[1].length * axes[2].length * axes[3].length;
        if (volume * times.size() <= FEW_POINTS) {
            return grid(name, 0, times.size(), Cancellation::check);
        }
        double from = start.map(time -> (double) time.getEpochSecond()).orElse(times.first());
        if (times.size() > 1 && (from < times.first() || from >= times.last())) {
            throw Winds.Span.ofSeconds(times.first(), times.last()).excludes(start.orElseThrow());
        }
        int first = (int) times.place(from);
        int count = (int) Math.ceil(times.place(from + hours * 3600)) - first + 1;
        if (volume * count > WindGrid.MOST_POINTS) {
            throw Refusal.of("limit.windPoints", volume * count, WindGrid.MOST_POINTS);
        }
        if (count < times.size()) {
            notices.accept(Words.of(
                    "netcdf.inPart",
                    Typed.text(Instant.ofEpochSecond((long) axes[0][first])),
                    Typed.text(Instant.ofEpochSecond((long) axes[0][first + count - 1]))));
        }
        return grid(name, first, count, Cancellation::check);
    }

    private WindGrid grid(String name, int firstTime, int count, Runnable halfWay) {
        int[] size = {count, axes[1].length, axes[2].length, axes[3].length};
        long[] from = {firstTime, 0, 0, 0};
        int[] points = new int[count * size[1] * size[2] * size[3]];
        IntUnaryOperator rising = rising(size);
        int[] next = {0};
        east.values(from, size).forEachOrdered(speed -> points[rising.applyAsInt(next[0]++)] = WindGrid.pack(speed, 0));
        halfWay.run();
        next[0] = 0;
        north.values(from, size).forEachOrdered(speed -> {
            int at = rising.applyAsInt(next[0]++);
            int packed = WindGrid.pack(0, speed);
            points[at] = points[at] == WindGrid.GAP || packed == WindGrid.GAP ? WindGrid.GAP : points[at] | packed;
        });
        // Levels that lie under the ground are often left empty. They take the wind from above.
        int area = size[2] * size[3];
        for (int at = points.length - 1; at >= 0; at--) {
            if (points[at] == WindGrid.GAP && at / area % size[1] < size[1] - 1) {
                points[at] = points[at + area];
            }
        }
        var times = new Axis(Arrays.copyOfRange(axes[0], firstTime, firstTime + count));
        return new WindGrid(name, times, sorted(1), sorted(2), sorted(3), points);
    }

    /** From a value's place in the file to its place in a grid whose axes all rise. */
    private IntUnaryOperator rising(int[] size) {
        int[][] ranks = new int[4][];
        for (int axis = 1; axis < 4; axis++) {
            double[] order = sorted(axis).values().toArray();
            ranks[axis] = DoubleStream.of(axes[axis])
                    .mapToInt(value -> Arrays.binarySearch(order, value))
                    .toArray();
        }
        return i -> {
            int row = i / size[3];
            int sheet = row / size[2];
            return ((sheet / size[1] * size[1] + ranks[1][sheet % size[1]]) * size[2] + ranks[2][row % size[2]])
                            * size[3]
                    + ranks[3][i % size[3]];
        };
    }

    private Axis sorted(int axis) {
        return new Axis(DoubleStream.of(axes[axis]).sorted().toArray());
    }
}
