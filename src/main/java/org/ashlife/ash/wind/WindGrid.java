package org.ashlife.ash.wind;

import java.nio.IntBuffer;
import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Vector;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;

/** Winds on a grid of times, heights, latitudes and longitudes, interpolated linearly along all four. */
public final class WindGrid implements Winds {
    static final int MOST_POINTS = 20_000_000;
    /** A point with no wind known. */
    static final int GAP = 0x8000_8000;

    private static final int FASTEST = 320;

    /** Km. Few sources go much higher, so a grid that reaches it will do for any plume. */
    private static final int HIGH_ENOUGH = 20;

    private final String name;
    /** Seconds since 1970. */
    public final Axis times;

    public final Axis heights;
    public final Axis latitudes;
    /** They may go past 180. */
    public final Axis longitudes;

    private final int[] points;
    /** Degrees from the last longitude round to the first, or 0 if the grid does not go round the Earth. */
    private final double seam;

    private final double south;
    private final double north;

    /** Each point is two 16-bit counts of centimetres a second, east and then north. The longitude changes fastest. */
    public WindGrid(String name, Axis times, Axis heights, Axis latitudes, Axis longitudes, int[] points) {
        if ((long) times.size() * heights.size() * latitudes.size() * longitudes.size() != points.length
                || latitudes.size() < 2
                || longitudes.size() < 2
                || latitudes.first() < -90
                || latitudes.last() > 90) {
            throw Refusal.of("winds.badAxis");
        }
        this.name = name;
        this.times = times;
        this.heights = heights;
        this.latitudes = latitudes;
        this.longitudes = longitudes;
        this.points = points;
        double gap = longitudes.first() + 360 - longitudes.last();
        seam = gap < 1.5 * (360 - gap) / (longitudes.size() - 1) ? Math.max(1e-9, gap) : 0;
        // A grid that goes round the Earth and stops within a row of a pole is meant to cover it.
        double row = seam == 0 ? 0 : (latitudes.last() - latitudes.first()) / (latitudes.size() - 1);
        south = latitudes.first() - row <= -90 ? -91 : latitudes.first() - 0.002;
        north = latitudes.last() + row >= 90 ? 91 : latitudes.last() + 0.002;
    }

    /** From metres a second. */
    static int pack(double east, double north) {
        return Math.abs(east) <= FASTEST && Math.abs(north) <= FASTEST
                ? (int) Math.round(100 * east) << 16 | ((int) Math.round(100 * north) & 0xffff)
                : GAP;
    }

    /** With only the times that a run needs. */
    public WindGrid during(Instant start, double hours) {
        int first = (int) times.place((double) start.getEpochSecond());
        int last = (int) Math.ceil(times.place(start.getEpochSecond() + Math.ceil(hours) * 3600));
        int end = Math.min(times.size(), Math.max(first + 1, last) + 1);
        int volume = points.length / times.size();
        var needed = new Axis(times.values().limit(end).skip(first).toArray());
        int[] part = Arrays.copyOfRange(points, first * volume, end * volume);
        return new WindGrid(name, needed, heights, latitudes, longitudes, part);
    }

    public IntBuffer points() {
        return IntBuffer.wrap(points).asReadOnlyBuffer();
    }

    @Override
    public Field at(Instant start, double seconds) {
        double time = times.place(start.getEpochSecond() + seconds);
        int volume = points.length / times.size();
        int before = volume * (int) time;
        double later = time - (int) time;
        return (x, y, z, height, wind) -> blow(x, y, z, height, before, later, wind);
    }

    private boolean blow(double x, double y, double z, double height, int before, double later, double[] wind) {
        double latitude = Math.toDegrees(Vector.angle(z, Math.sqrt(x * x + y * y)));
        double past = Math.toDegrees(Vector.angle(y, x)) - longitudes.first() + 0.002;
        double longitude =
                longitudes.first() - 0.002 + (past >= 0 && past < 360 ? past : past - 360 * Math.floor(past / 360));
        double beyond = longitude - longitudes.last();
        if (latitude < south || latitude > north || (beyond > 0.002 && seam == 0)) {
            return false;
        }
        int width = longitudes.size();
        int area = width * latitudes.size();
        double column =
                beyond > 0 && seam > 0 ? width - 1 + Math.min(beyond / seam, 1 - 1e-9) : longitudes.place(longitude);
        double row = latitudes.place(latitude);
        double level = heights.place(height);
        double east = column - (int) column;
        double up = row - (int) row;
        double higher = level - (int) level;
        int corner = before + area * (int) level + width * (int) row + (int) column;
        int toEast = east == 0 ? 0 : (int) column == width - 1 ? 1 - width : 1;
        int toNorth = up == 0 ? 0 : width;
        wind[0] = 0;
        wind[1] = 0;
        for (int sheet = 0; sheet < (later > 0 ? 4 : 2); sheet++) {
            double weight = 0.01 * ((sheet & 1) == 0 ? 1 - higher : higher) * (sheet < 2 ? 1 - later : later);
            if (weight == 0) {
                continue;
            }
            int at = corner + (sheet & 1) * area + (sheet >> 1) * area * heights.size();
            int a = points[at];
            int b = points[at + toEast];
            int c = points[at + toNorth];
            int d = points[at + toNorth + toEast];
            if (a == GAP || b == GAP || c == GAP || d == GAP) {
                return false;
            }
            wind[0] += weight * between(a >> 16, b >> 16, c >> 16, d >> 16, east, up);
            wind[1] += weight * between((short) a, (short) b, (short) c, (short) d, east, up);
        }
        return true;
    }

    private static double between(int a, int b, int c, int d, double across, double up) {
        double lower = a + across * (b - a);
        return lower + up * (c + across * (d - c) - lower);
    }

    @Override
    public Optional<Span> span(Instant start) {
        return times.size() == 1 ? Optional.empty() : Optional.of(Span.ofSeconds(times.first(), times.last()));
    }

    @Override
    public Optional<Instant> firstTime() {
        return Optional.of(Instant.ofEpochSecond((long) times.first()));
    }

    @Override
    public Words title() {
        return Words.plain(name);
    }

    @Override
    public Optional<Words> doubt(Position vent) {
        return heights.size() == 1
                ? Optional.of(Words.of("winds.oneLevel", Math.round(10 * heights.first()) / 10.0))
                : Optional.empty();
    }

    /** A single level was chosen to stand for all, which {@link #doubt} says. */
    @Override
    public Optional<Words> unfit(Position vent, double topKm, Instant start, double hours) {
        return Unfit.otherDays(times.values(), start, hours)
                .or(() -> heights.size() == 1 || heights.last() >= HIGH_ENOUGH
                        ? Optional.empty()
                        : Unfit.tooLow(heights.last(), topKm));
    }

    @Override
    public Words area() {
        return Words.of(
                seam > 0 ? "winds.band" : "winds.area",
                latitudes.first(),
                latitudes.last(),
                Math.IEEEremainder(longitudes.first(), 360),
                Math.IEEEremainder(longitudes.last(), 360));
    }
}
