package org.ashlife.ash.advisory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.ashlife.ash.geo.Areas;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Site;
import org.ashlife.ash.geo.WorldAirports;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdvisoryTest {
    private static final String TEXT = """
FVXX01 ABCD 311900
VA ADVISORY
DTG: 20301231/1900Z
VAAC: NOWHERE
VOLCANO: TOFUA 243060
PSN: S1945 W17504
OBS VA DTG: 31/1830Z
OBS VA CLD: SFC/FL120 S1900 W17600 - S1900 W17400 - S1900 W17400 - S2200 W17400 - S2200 W17600 - S1900 W17600 MOV S 15KT
FL090/160 S17 E177 - S17 W179 - S19 W179 - S19 E177 STNR
FCST VA CLD +6 HR: 01/0030Z SFC/FL100 60NM WID LINE BTN S2000 W17000 - S2000 W16800.
FCST VA CLD +12 HR: 01/0630Z SFC/FL100 NO ASH EXP
FCST VA CLD +18 HR:NOT PROVIDED
RMK: QVA NOT PROVIDED
NXT ADVISORY: NO FURTHER ADVISORIES=
""";

    @Test
    void everyLayerIsReadAtItsOwnTime() {
        Advisory advisory = read(TEXT);
        assertThat(advisory.moments())
                .map(moment -> moment.heading() + ": " + moment.summary())
                .containsExactly(
                        "2030-12-31 18:30 UTC, observed: SFC/FL120, FL090/160",
                                "2031-01-01 00:30 UTC, forecast: SFC/FL100",
                        "2031-01-01 06:30 UTC, forecast: no ash expected",
                                "2031-01-01 12:30 UTC (implied), forecast: not provided");
        assertThat(advisory.layers().map(layer -> layer.vertices().size())).containsExactly(4, 4, 2);
        assertThat(List.of(advisory.volcano(), advisory.exercise())).containsExactly("TOFUA", false);
        assertThat(read(TEXT.replace("DTG: 2030", "STATUS: EXER\nDTG: 2030")).exercise())
                .isTrue();
    }

    @Test
    void noAshAtOneHeightNeverHidesThatAnotherIsNotProvided() {
        Advisory advisory = read(TEXT.replace("NO ASH EXP", "NO ASH EXP FL100/300 NOT PROVIDED")
                .replace("W16800.", "W16800. FL100/300 NOT AVBL"));
        assertThat(advisory.moments().subList(1, 3))
                .map(moment -> moment.summary().toString())
                .containsExactly("SFC/FL100; the rest: not available", "not provided");
    }

    @Test
    void aRemarkIsOnlyARemark() {
        String remark = "THIS IS NOT A TEST. SEE LONDON VAAC: LATEST ASH CLOUD: NIL";
        Advisory advisory = read(TEXT.replace("QVA NOT PROVIDED", remark));
        assertThat(List.of(
                        advisory.remark(),
                        advisory.exercise(),
                        advisory.moments().size()))
                .containsExactly(remark, false, 4);
    }

    @Property(tries = 100, seed = "14")
    void itMayWrapAnywhere(@ForAll long seed) {
        var random = new Random(seed);
        var wrapped = new StringBuilder(TEXT.replace('\n', ' '));
        for (int i = 0; i < 12; i++) {
            wrapped.insert(
                    random.nextInt(wrapped.length()),
                    List.of("\n", "\r\n   ", "\n\n").get(random.nextInt(3)));
        }
        assertThat(read(wrapped.toString()).moments()).isEqualTo(read(TEXT).moments());
    }

    @Test
    void aLayerAcrossTheDateLineIsCutThereAndALineIsACorridor() {
        List<Layer> layers = read(TEXT).layers().toList();
        assertThat(Areas.parts(layers.get(1).area()))
                .map(part -> part.getArea())
                .containsExactlyInAnyOrder(6.0, 2.0);
        assertThat(layers.get(0).beneath(WorldAirports.ALL)).map(Site::code).contains("TBU");
        assertThat(layers.get(1).beneath(WorldAirports.ALL)).map(Site::code).containsExactlyInAnyOrder("NAN", "SUV");
        assertThat(Stream.of(-20.45, -20.55, -19.55, -19.45)
                        .map(latitude -> Areas.covers(layers.get(2).area(), new Position(latitude, -169))))
                .containsExactly(true, false, true, false);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '!',
            value = {
                "S2200 W17400!S2200 W1740!line 8",
                "S2200 W17400!S2200 X17400!line 8",
                "S2200 W17400!S2290 W17400!line 8",
                "FL090/160!FL190/160!line 9",
                "FL090/160!FL09/160!line 9",
                "S17 W179 - S19 W179 - !S17 E177 - !too few",
                "- S2000 W16800.!-!line 10",
                "01/0030Z!32/0030Z!line 10",
                "NO ASH EXP!NO ASH EXP SOME S1000 W01000!line 11",
                "FCST VA CLD +6!FCST CLD +6!line 10",
                "OBS VA CLD:!OBS CLD!line 8",
                "NO ASH EXP!NO ASH EXP FL120/300 1000S 01000W!line 11",
                "FCST VA CLD +18 HR!FCST VA CLD 18 HR!line 12",
                "RMK:!VAAC: X RMK:!2 advisories"
            })
    void aLayerThatCannotBeReadIsAnError(String right, String damaged, String said) {
        assertThatThrownBy(() -> read(TEXT.replace(right, damaged)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(said);
    }

    @Test
    void aQuotedAdvisoryIsTheSame() {
        assertThat(read(TEXT.replace("W17400 - ", "W17400 -\n").replaceAll("(?m)^", "> > ")))
                .usingRecursiveComparison()
                .ignoringFields("text")
                .isEqualTo(read(TEXT));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '!',
            value = {
                "NO VA OBSERVED!ash not identifiable!0!0",
                "TOP FL250 MOV W 40KMH!ash up to FL250, with no outline!0!7.62",
                "TOP FL250 SFC/FL100 S17 E177 - S17 E179 - S19 E179!SFC/FL100, ash up to FL250, with no outline!1!7.62",
                "S17 E177 - S17 E179 - S19 E179!no levels given!1!0"
            })
    void whatACloudLacksIsNotInvented(String cloud, String summary, int layers, double top) {
        Moment moment =
                read(TEXT.replace("SFC/FL100 NO ASH EXP", cloud)).moments().get(2);
        assertThat(moment.summary()).hasToString(summary);
        assertThat(moment.layers()).hasSize(layers).allMatch(layer -> layer.hasLevels() == (top > 0));
        assertThat(moment.topKilometres().orElse(0)).isEqualTo(top);
    }

    @Test
    void whereverItIsCutNoLayerComesOutSmaller() {
        List<Layer> whole = read(TEXT).layers().toList();
        for (int end = TEXT.indexOf("SFC/FL120"); end < TEXT.indexOf("RMK"); end++) {
            assertThat(read(TEXT.substring(0, end)).layers()).isSubsetOf(whole);
        }
        assertThat(read(TEXT.substring(0, TEXT.indexOf(" - S19 E177"))).caveats())
                .singleElement()
                .asString()
                .endsWith("SFC/FL120; the rest: cut off, so a layer is left out");
    }

    @ParameterizedTest
    @CsvSource({"515M, 0.515", "'10,000 FT (3048 M)', 3.048", "40M BLW MSL, -0.04", "UNKNOWN, NaN"})
    void theSummitIsInKilometres(String written, Double kilometres) {
        Advisory advisory = read(TEXT.replace("OBS VA DTG", "SOURCE ELEV: " + written + "\nOBS VA DTG"));
        assertThat(advisory.summitKilometres().orElse(Double.NaN)).isEqualTo(kilometres);
    }

    @ParameterizedTest
    @CsvSource({
        "ONGOING, NIL, true",
        "CONS VA EMS, NIL, true",
        "NIL, THE ERUPTION IS STILL IN PROGRESS, true",
        "NIL, EXPLOSIVE ACTIVITY HAS STOPPED BUT WEAK EMISSION CONTINUES, true",
        "CONTINUING ASH EMISSION, NO VA SEEN AT NIGHT, true",
        "CONTINUOUS EMISSION, PILOTS SAY THAT EMISSIONS HAVE NOW CEASED, false",
        "CONTINUOUS EMISSION ENDED AT 0300Z, NIL, false",
        "NIL, NO ONGOING ERUPTION, false",
        "NIL, ERUPTION IS NO LONGER IN PROGRESS, false",
        "ONGOING RESUSPENDED ASH EMISSION, NIL, false",
        "NIL, VA FROM THE ERUPTION CONTINUES TO MOVE EAST, false",
        "POSS ONGOING EMS, SEISMIC ACTIVITY CONTINUES, false",
        "CONTINUOUS STEAM EMISSION, NIL, false",
        "ERUPTION AT 20301231/1800Z, NIL, false"
    })
    void theEruptionGoesOnOnlyIfItSaysSo(String details, String remark, boolean goesOn) {
        String text = TEXT.replace("OBS VA DTG", "ERUPTION DETAILS: " + details + "\nOBS VA DTG");
        assertThat(read(text.replace("QVA NOT PROVIDED", remark)).eruptionGoesOn())
                .isEqualTo(goesOn);
    }

    static Advisory read(String text) {
        return Source.read("a.txt", text, warning -> {}, AdvisoryReader::read);
    }
}
