package org.ashlife.ash.plume;

import io.jhdf.HdfFile;
import io.jhdf.WritableHdfFile;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Volcano;
import org.ashlife.ash.wind.Level;
import org.ashlife.ash.wind.Profile;
import org.ashlife.ash.wind.WindSources;
import org.ashlife.ash.wind.Winds;
import org.ashlife.base.Source;

/** Eruptions and winds for tests. */
public final class Eruptions {
    public static final Instant START = Instant.parse("2020-01-01T00:00:00Z");

    private Eruptions() {}

    /** 10 km high for 3 hours, with few particles. */
    public static Eruption at(double latitude, double longitude, Winds winds, double hours) {
        Vent vent = Vent.usual(Volcano.at(new Position(latitude, longitude)));
        return new Eruption(
                vent,
                START,
                winds,
                new Eruption.Model(hours, 8000, 1, 0.2),
                Edits.NONE,
                Optional.empty(),
                vent.position());
    }

    public static Winds uniform(double direction, double knots) {
        return Profile.steady(List.of(new Level(0, direction, knots)));
    }

    public static Eruption helens() {
        return Source.read(Path.of("datasets", "st-helens.json"), warning -> {}, EruptionFile::read);
    }

    /** Writes a file laid out as ERA5's, at 1000 and 200 hPa. The wind is of the hour, the level's index, the latitude and the longitude. */
    public static Path netCdf(
            Path file, double[] hours, double[] latitudes, double[] longitudes, Function<double[], double[]> wind) {
        float[][][][][] parts = new float[2][hours.length][2][latitudes.length][longitudes.length];
        for (int i = 0; i < hours.length * 2 * latitudes.length * longitudes.length; i++) {
            int column = i % longitudes.length;
            int row = i / longitudes.length % latitudes.length;
            int sheet = i / longitudes.length / latitudes.length;
            double[] speeds =
                    wind.apply(new double[] {hours[sheet / 2], sheet % 2, latitudes[row], longitudes[column]});
            parts[0][sheet / 2][sheet % 2][row][column] = (float) speeds[0];
            parts[1][sheet / 2][sheet % 2][row][column] = (float) speeds[1];
        }
        try (WritableHdfFile out = HdfFile.write(file)) {
            out.putDataset("valid_time", hours).putAttribute("units", "hours since 2020-01-01 00:00:0.0");
            out.putDataset("pressure_level", new double[] {1000, 200}).putAttribute("units", "hPa");
            out.putDataset("latitude", latitudes);
            out.putDataset("longitude", longitudes);
            out.putDataset("u", parts[0]);
            out.putDataset("v", parts[1]);
        }
        return file;
    }

    public static double[] steps(double first, double step, int count) {
        return IntStream.range(0, count).mapToDouble(i -> first + i * step).toArray();
    }

    public static Winds read(Path... files) {
        return new WindSources(Optional.empty(), 48, notice -> {}).read(List.of(files));
    }

    public static Eruption run(Eruption eruption, double hours, int particles, long seed) {
        return eruption.with(new Eruption.Model(hours, particles, seed, eruption.threshold()));
    }
}
