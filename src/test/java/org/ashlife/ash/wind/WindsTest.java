package org.ashlife.ash.wind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.jhdf.HdfFile;
import io.jhdf.WritableHdfFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Vector;
import org.ashlife.ash.plume.Eruptions;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.base.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WindsTest {
    private static final String TABLE = """
   PRES   HGHT   TEMP   DRCT   SKNT
    hPa     m      C    deg   knot
-----------------------------------
 1000.0    100   13.4
  900.0   1000           270     10
  500.0   5000  -20.0    270     30
""";

    @TempDir
    Path folder;

    private final List<String> notices = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "height_km,direction,knots|1.0E+00,270,10|5,270,30",
                "My winds||Altitude (m);Direção;Velocidade (nós)|5000;270;30,0|;;|1000;270°;10",
                "speed_kmh\tdir\theight_ft|18.52\t270\t3280.84|55.56\t270\t16404.2",
                "Height,Direction,Speed|m,deg,kt|1 000,270,10|3 000,,|5 000,270,30",
                "height_km,direction,knots|(km),(°),(kt)|1,270,10|2,NaN,NaN|height_km,direction,knots|5,270,30",
                "Altitude (ft MSL),Wind direction (degree),Wind speed (m/s)|3280.84,270,5.1444|16404.2,270,15.4333",
                "Level,From,Speed|1000 m,270,10 kt|FL164.042,270,55.56 km/h"
            })
    void aProfileIsInterpolatedAndHoldsBeyondItsEnds(String table) throws IOException {
        Winds winds = read(table.replace('|', '\n'));
        assertThat(Stream.of(0.0, 2.0, 40.0)
                        .map(height ->
                                Math.round(100 * wind(winds, 0, 0, 0, height).knots())))
                .containsExactly(1000L, 1500L, 3000L);
        assertThat(wind(winds, 0, 0, 0, 2).direction()).isCloseTo(270, within(1e-6));
    }

    @Test
    void aProfileMayChangeByTheHour() throws IOException {
        Winds winds = read("hour,height_km,direction,knots\n0,0,270,10\n10,0,90,30\n");
        assertThat(wind(winds, 2.5, 0, 0, 5).knots()).isCloseTo(0, within(1e-6));
        assertThat(Eruptions.at(0, 0, winds, 48).lastTick()).isEqualTo(60);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '!',
            value = {
                "height,direction,knots|1,2,3!line 1: The header names no height",
                "height_km,direction,speed|1,2,3!no speed with its unit",
                "height_km,direction,knots|1,270,5|1,90,5!line 3: The same height",
                "height_km,direction,knots|1,400,5!line 2: A wind comes from",
                "height_km,direction,knots|1,5,270,5!line 2: This row has more",
                "height_m;direction;knots|1.500;270;5!thousands or decimals",
                "height_km,direction,knots|3000,270,5!Check its unit",
                "height_km,direction,knots!no wind at any height",
                "Altitude (1000 ft),direction,knots|1,2,3!names no height",
                "time,height_km,direction,knots|0,1,2,3!called \"hour\"",
                "Altitude (ft AGL),direction,knots|1,2,3!names no height",
                "height_km,direction,knots|ft,deg,kt|1,2,3!names no height",
                "height_km,direction,knots|km,rad,kt|1,2,3!line 2: The unit of",
                "height_km,direction,knots|1 mile,2,3!line 2: The unit of",
                "height_km,direction,knots|,2,3!line 2",
                "height_km,direction,knots|1,2,3|height_m,direction,knots|5,2,3!line 3",
                "CDF\1!NetCDF-3",
                "GRIB2!GRIB"
            })
    void aBadFileIsRefusedWithItsCause(String table, String cause) {
        assertThatThrownBy(() -> read(table.replace('|', '\n').replace("CDF", "CDF\1")))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }

    @Test
    void soundingsWeighByDistanceAndTimeAndAMissingOneIsSaidSo() throws IOException {
        Files.writeString(
                folder.resolve("a.html"),
                page("11111 AAA Here", "00Z", 0, TABLE)
                        + page("11111 AAA Here", "12Z", 0, TABLE.replace("     10", "     20")));
        Files.writeString(
                folder.resolve("b.txt"),
                "Observations for Station 22222 at 00 UTC 01 Jan 2020\nLatitude: 0.0 Longitude: 3.0\n"
                        + TABLE.replace("SKNT", "SPED").replace("knot", " m/s"));
        Files.writeString(folder.resolve("c.html"), "Can't get 33333 CCC There Observations at 00Z 01 Jan 2020.");
        Winds winds = new WindSources(Optional.empty(), 48, notices::add).read(List.of(folder));
        assertThat(wind(winds, 6, 0, 0, 0).knots()).isCloseTo(15, within(0.01));
        assertThat(wind(winds, 0, 0, 1, 1).knots()).isCloseTo((16 * 10 + 10 / Level.KNOT) / 17, within(0.01));
        assertThat(winds.doubt(new Position(10, 0)).map(Words::toString))
                .contains("The nearest station is 1,112 km from the volcano.");
        assertThat(notices).singleElement().asString().contains("c.html, line 1", "left out");
    }

    @Test
    void aGridIsInterpolatedAlongEveryAxisAndRoundTheEarth() {
        Winds winds = Eruptions.read(Eruptions.netCdf(
                folder.resolve("w.nc"), new double[] {0, 6}, new double[] {60, 30, 20}, Eruptions.steps(0, 90, 4), at ->
                        new double[] {at[0] + 10 * at[1] + at[2] / 10 + at[3] / 90, 0}));
        // 1000 and 200 hPa lie at 0.111 and 11.784 km.
        assertThat(wind(winds, 3, 45, -45, (0.111 + 11.784) / 2).knots() * Level.KNOT)
                .isCloseTo(3 + 5 + 4.5 + 1.5, within(0.01));
        assertThat(wind(winds, 6, 25, 90, 30).knots() * Level.KNOT).isCloseTo(6 + 10 + 2.5 + 1, within(0.01));
    }

    @Test
    void packedWindsInTwoFilesAreUnpackedAndAGapTakesTheWindAbove() {
        for (String part : List.of("uwnd", "vwnd")) {
            try (WritableHdfFile out = HdfFile.write(folder.resolve(part + ".nc"))) {
                out.putDataset("time", new double[] {17_067_072}).putAttribute("units", "hours since 1-1-1 00:00:0.0");
                out.putDataset("level", new float[] {1000, 500});
                out.putDataset("lat", new float[] {0, 10});
                out.putDataset("lon", new float[] {350, 355});
                short packed = (short) (part.equals("uwnd") ? -700 : -600);
                var wind = out.putDataset(part, new short[][][][] {
                    {{{32_766, packed}, {packed, packed}}, {{packed, packed}, {packed, packed}}}
                });
                Map.of("scale_factor", 0.01, "add_offset", 10.0, "missing_value", 32_766.0)
                        .forEach(wind::putAttribute);
            }
        }
        Winds winds = Eruptions.read(folder.resolve("vwnd.nc"), folder.resolve("uwnd.nc"));
        assertThat(wind(winds, 0, 1, -9, 0).knots() * Level.KNOT).isCloseTo(5, within(0.01));
        assertThat(winds.firstTime()).contains(Instant.parse("1948-01-01T00:00:00Z"));
        assertThatThrownBy(() -> Eruptions.read(folder.resolve("uwnd.nc")))
                .hasMessageContaining("no variable v or vwnd");
    }

    @Test
    void theBuiltInMeansAreThoseOfTheirFile() {
        assertThat(wind(MeanWinds.JANUARY, 0, 39, 15, Level.heightOf(500)))
                .returns(850L, level -> Math.round(100 * level.east()))
                .returns(-320L, level -> Math.round(100 * level.north()));
        assertThat(wind(MeanWinds.of("June").orElseThrow(), 0, 15, 120, Level.heightOf(20))
                        .east())
                .isCloseTo(-22.4, within(0.01));
        for (double latitude : List.of(-90.0, 0.0, 90.0)) {
            assertThat(wind(MeanWinds.MAY, 0, latitude, 180, 60).east())
                    .isCloseTo(wind(MeanWinds.MAY, 0, latitude, -180, 60).east(), within(0.01));
        }
    }

    @Test
    void theMeanForADateLiesBetweenTwoMonthsAlsoOverNewYear() {
        double january = eastOn(MeanWinds.JANUARY, "2020-07-01");
        double halfWay = (january + eastOn(MeanWinds.DECEMBER, "2020-07-01")) / 2;
        assertThat(Stream.of("2021-01-16 12:00", "2020-12-31 23:59", "2021-01-01 00:00")
                        .mapToDouble(time -> eastOn(MeanWinds.BY_DATE, time))
                        .toArray())
                .containsExactly(new double[] {january, halfWay, halfWay}, within(0.01));
    }

    @Test
    void aProfileMustReachHalfOfThePlumeUnlessItIsUniform() throws IOException {
        Winds low = read("height_m,direction,knots\n1,90,10\n4500,270,60\n");
        assertThat(unfit(low, 0, 9, "2020-01-01")).isEmpty();
        assertThat(unfit(low, 0, 9.1, "2020-01-01")).contains("end at 4,500 m");
        assertThat(unfit(Profile.uniform("270/40").orElseThrow(), 0, 60, "2020-01-01"))
                .isEmpty();
    }

    @Test
    void soundingsMustBeNearInPlaceAndTimeButCanBeStretched() throws IOException {
        Winds winds = read(page("11111 AAA", "00Z", 0, TABLE) + page("11111 AAA", "12Z", 0, TABLE));
        assertThat(unfit(winds, 13, 9, "2020-01-03 12:00")).isEmpty();
        assertThat(unfit(winds, 0, 9, "2019-12-29")).isEmpty();
        assertThat(unfit(winds, 14, 9, "2020-01-01")).contains("1,557 km");
        assertThat(unfit(winds, 0, 9, "2020-01-03 13:00")).contains("more than two days");
        assertThat(unfit(winds, 0, 9, "2019-12-28")).contains("more than two days");
        assertThat(unfit(winds, 0, 11, "2020-01-01")).contains("end at 5,000 m");
        assertThat(winds.span(Typed.time("2026-01-01"))).isEmpty();
    }

    @Test
    void aSoundingAsCsvStandsWhereItsBalloonIsFirstKnownToBe() throws IOException {
        String table = """
                time,longitude,latitude,geopotential height_m,wind direction_degree,wind speed_m/s
                2020-01-01 00:00:00,-99.9900,-99.9900,10,180, 4.0
                2020-01-01 00:01:00,20.0000,10.0000,300,   ,
                2020-01-01 00:02:00,20.0000,10.0000,600,180, 6.0
                2020-01-01 12:00:00,20.0100,10.0000,10,180, 8.0
                """;
        var winds = (Soundings) read(table);
        assertThat(winds.stations()).map(Soundings.Station::position).containsExactly(new Position(10, 20));
        assertThat(wind(winds, 6, 0, 0, 0).north()).isCloseTo(6, within(0.01));
        assertThat(read(table.substring(0, table.indexOf("2020-01-01 00:01")))).isInstanceOf(Profile.class);
    }

    @Test
    void aZipOfNetCdfIsRead() throws IOException {
        Path grid = Eruptions.netCdf(
                folder.resolve("data.nc"), new double[] {0, 6}, new double[] {0, 9}, new double[] {0, 9}, at -> at);
        Path zip = folder.resolve("download.zip");
        try (var out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("data_stream-oper_stepType-instant.nc"));
            Files.copy(grid, out);
        }
        Winds winds = Eruptions.read(zip);
        assertThat(wind(winds, 3, 1, 1, 0).east()).isCloseTo(3, within(0.01));
        assertThat(unfit(winds, 0, 30, "2020-01-01")).contains("end at 11,784 m");
        assertThatThrownBy(() -> Eruptions.read(zip, grid)).hasMessageContaining("the same time");
    }

    @Test
    void yearsOfFilesAreJoinedOverNewYear() {
        Path[] files = {year("vwnd", 2020, 0), year("uwnd", 2019, -12), year("uwnd", 2020, 0), year("vwnd", 2019, -12)};
        Level wind = wind(Eruptions.read(files), -3, 1, 1, 0);
        assertThat(new double[] {wind.east(), wind.north()}).containsExactly(new double[] {-3, -3}, within(0.01));
        assertThatThrownBy(() -> Eruptions.read(files[0], files[1])).hasMessageContaining("do not match");
    }

    /** Two times, whose wind is their hour. */
    private Path year(String part, int year, float hour) {
        Path file = folder.resolve(part + "." + year + ".nc");
        try (WritableHdfFile out = HdfFile.write(file)) {
            float later = hour + 6;
            out.putDataset("time", new double[] {hour, later}).putAttribute("units", "hours since 2020-01-01");
            out.putDataset("level", new float[] {500});
            out.putDataset("lat", new float[] {0, 10});
            out.putDataset("lon", new float[] {0, 10});
            out.putDataset(part, new float[][][][] {{{{hour, hour}, {hour, hour}}}, {{{later, later}, {later, later}}}
            });
        }
        return file;
    }

    private static String unfit(Winds winds, double latitude, double top, String start) {
        return winds.unfit(new Position(latitude, 0), top, Typed.time(start), 24)
                .map(Words::toString)
                .orElse("");
    }

    private static double eastOn(Winds winds, String start) {
        double[] wind = new double[2];
        winds.at(Typed.time(start), 0).blow(0.6, 0, 0.8, 35, wind);
        return wind[0];
    }

    private static String page(String station, String hour, double longitude, String table) {
        return "<H2>" + station + " Observations at " + hour + " 01 Jan 2020</H2>\n<PRE>\n" + table
                + "</PRE>\n  Station latitude: 0.00\n  Station longitude: " + longitude + "\n";
    }

    private Winds read(String text) throws IOException {
        return Eruptions.read(Files.writeString(folder.resolve("winds.csv"), text));
    }

    private static Level wind(Winds winds, double hour, double latitude, double longitude, double height) {
        Vector at = new Position(latitude, longitude).vector();
        double[] wind = new double[2];
        assertThat(winds.at(Eruptions.START, hour * 3600).blow(at.x(), at.y(), at.z(), height, wind))
                .isTrue();
        return Level.of(height, wind[0], wind[1]);
    }
}
