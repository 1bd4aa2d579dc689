package org.ashlife.ash.wind;

import io.jhdf.HdfFile;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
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
    private static final List<String> TIME = List.of("valid_time", "time");
    private static final List<String> LEVEL = List.of("pressure_level", "level", "lev", "plev", "isobaricInhPa");
    private static final List<String> LATITUDE = List.of("latitude", "lat");
    private static final List<String> LONGITUDE = List.of("longitude", "lon");
    /** A file of no more points is read whole, so that the start can be moved about in it. */
    private static final int FEW_POINTS = 4_000_000;

    /** Times, heights, latitudes and longitudes, in the file's order. */
    private final double[][] axes;

    private final NetVariable east;
    private final NetVariable north;

    private NetCdf(HdfFile withEast, HdfFile withNorth) {
        east = component(withEast, EAST);
        north = component(withNorth, NORTH);
        axes = axes(withEast);
        int[] shape = Stream.of(axes).mapToInt(axis -> axis.length).toArray();
        if (!Stream.of(east, north).allMatch(wind -> Arrays.equals(wind.data().getDimensions(), shape))) {
            throw Refusal.of("netcdf.shape");
        }
    }

    /**
     * The files may hold u and v apart, and times that follow one another. Of large files, only the times that the run
     * needs are read. With no start, the run starts at the first.
     */
    static WindGrid read(
            List<Path> paths, String name, Optional<Instant> start, double hours, Consumer<Words> notices) {
        List<HdfFile> files = new ArrayList<>();
        try {
            paths.forEach(path -> files.add(new HdfFile(path)));
            return needed(inOrder(files), name, start, hours, notices);
        } catch (Refusal | CancellationException understood) {
            throw understood;
        } catch (RuntimeException damage) {
            // The library meets a damaged file with all kinds of failure, and an interruption looks like one.
            Cancellation.check();
            throw Refusal.of("netcdf.damaged", String.valueOf(damage.getMessage()));
        } finally {
            files.forEach(HdfFile::close);
        }
    }

    /** Pairs each u with its v. A file with neither, such as one of temperatures, is passed over. */
    private static List<NetCdf> inOrder(List<HdfFile> files) {
        List<HdfFile> easts = holding(files, EAST);
        List<HdfFile> norths = holding(files, NORTH);
        if (easts.size() != norths.size()) {
            throw Refusal.of("netcdf.unlike");
        }
        List<NetCdf> parts = new ArrayList<>();
        for (int i = 0; i < easts.size(); i++) {
            var part = new NetCdf(easts.get(i), norths.get(i));
            NetCdf before = i == 0 ? part : parts.get(i - 1);
            if (!Arrays.deepEquals(part.axes, axes(norths.get(i)))
                    || Stream.of(1, 2, 3).anyMatch(axis -> !Arrays.equals(part.axes[axis], before.axes[axis]))) {
                throw Refusal.of("netcdf.unlike");
            }
            if (i > 0 && part.axes[0][0] <= before.axes[0][before.axes[0].length - 1]) {
                throw Refusal.of("netcdf.twice");
            }
            parts.add(part);
        }
        return parts;
    }

    private static List<HdfFile> holding(List<HdfFile> files, List<String> names) {
        List<HdfFile> found = files.stream()
                .filter(file -> NetVariable.find(file, names).isPresent())
                .sorted(Comparator.comparingDouble(file -> axes(file)[0][0]))
                .toList();
        if (found.isEmpty()) {
            throw Refusal.of("netcdf.noWind", names.get(0), names.get(1));
        }
        return found;
    }

    private static NetVariable component(HdfFile file, List<String> names) {
        NetVariable wind = NetVariable.find(file, names).orElseThrow();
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

    private static double[][] axes(HdfFile file) {
        Function<List<String>, NetVariable> axis = names -> NetVariable.find(file, names)
                .orElseThrow(() -> Refusal.of("netcdf.noAxis", names.get(0), names.get(1)));

        double[] longitudes = axis.apply(LONGITUDE).values();
        // A region across the date line may go on from 180 to -180, or across Greenwich from 360 to 0.
        for (int i = 1; i < longitudes.length; i++) {
            longitudes[i] = longitudes[i - 1] + Math.IEEEremainder(longitudes[i] - longitudes[i - 1], 360);
        }
        return new double[][] {
            axis.apply(TIME).times(),
            axis.apply(LEVEL).heights(),
            axis.apply(LATITUDE).values(),
            longitudes
        };
    }

    private static WindGrid needed(
            List<NetCdf> parts, String name, Optional<Instant> start, double hours, Consumer<Words> notices) {
        double[] all = parts.stream()
                .flatMapToDouble(part -> DoubleStream.of(part.axes[0]))
                .toArray();
        var times = new Axis(all);
        NetCdf any = parts.get(0);
        long volume = (long) any.axes[1].length * any.axes[2].length * any.axes[3].length;
        int first = 0;
        int end = all.length;
        if (volume * all.length > FEW_POINTS) {
            double from = start.map(time -> (double) time.getEpochSecond()).orElse(times.first());
            if (times.size() > 1 && (from < times.first() || from >= times.last())) {
                throw Winds.Span.ofSeconds(times.first(), times.last()).excludes(start.orElseThrow());
            }
            first = (int) times.place(from);
            end = (int) Math.ceil(times.place(from + hours * 3600)) + 1;
        }
        if (volume * (end - first) > WindGrid.MOST_POINTS) {
            throw Refusal.of("limit.windPoints", volume * (end - first), WindGrid.MOST_POINTS);
        }
        if (end - first < all.length) {
            notices.accept(Words.of(
                    "netcdf.inPart",
                    Typed.text(Instant.ofEpochSecond((long) all[first])),
                    Typed.text(Instant.ofEpochSecond((long) all[end - 1]))));
        }
        IntBuffer points = IntBuffer.allocate((int) volume * (end - first));
        int passed = 0;
        for (NetCdf part : parts) {
            int from = Math.max(0, first - passed);
            int to = Math.min(part.axes[0].length, end - passed);
            if (from < to) {
                points.put(part.points(from, to - from));
            }
            passed += part.axes[0].length;
        }
        var read = new Axis(Arrays.copyOfRange(all, first, end));
        return new WindGrid(name, read, any.sorted(1), any.sorted(2), any.sorted(3), points.array());
    }

    private int[] points(int firstTime, int count) {
        int[] size = {count, axes[1].length, axes[2].length, axes[3].length};
        long[] from = {firstTime, 0, 0, 0};
        int[] points = new int[count * size[1] * size[2] * size[3]];
        IntUnaryOperator rising = rising(size);
        int[] next = {0};
        east.values(from, size).forEachOrdered(speed -> points[rising.applyAsInt(next[0]++)] = WindGrid.pack(speed, 0));
        Cancellation.check();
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
        return points;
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
