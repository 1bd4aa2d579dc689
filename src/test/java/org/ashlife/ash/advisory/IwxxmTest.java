package org.ashlife.ash.advisory;

import static org.ashlife.ash.advisory.AdvisoryTest.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ashlife.ash.plume.AdvisoryKind;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IwxxmTest {
    private static final String TWIN = """
DTG: 20300301/1000Z
VAAC: NOWHERE
VOLCANO: PICO 382020
PSN: N3828 W02824
SUMMIT ELEV: 2351M
AVIATION COLOUR CODE: ORANGE
ERUPTION DETAILS: EMISSION ONGOING
EST VA DTG: 01/0930Z
EST VA CLD: SFC/FL200 N3820 W02830 - N39 W027 - N38 W027 FL200/300 N38 W026 - N39 W025 - N37 W025
FCST VA CLD +6 HR: 01/1530Z NO VA EXP
FCST VA CLD +12 HR: NOT PROVIDED
RMK: NIL
""";
    private static final String XML = """
<VolcanicAshAdvisory xmlns="http://icao.int/iwxxm/2023-1" xmlns:x="http://www.w3.org/1999/xlink" permissibleUsage="OPERATIONAL">
<issueTime><TimeInstant id="t"><timePosition>2030-03-01T10:00:00Z</timePosition></TimeInstant></issueTime>
<issuingVolcanicAshAdvisoryCentre><Unit><name>NOWHERE</name></Unit></issuingVolcanicAshAdvisoryCentre>
<volcano><name>PICO 382020</name><position><Point><pos>38.467 -28.400</pos></Point></position></volcano>
<summitElevation uom="m">2351</summitElevation>
<colourCode x:href="http://codes.wmo.int/iwxxm/AviationColourCode/ORANGE"/>
<eruptionDetails>EMISSION ONGOING</eruptionDetails>
<observation><VolcanicAshObservedOrEstimatedConditions status="PROVIDED" isEstimated="true">
<phenomenonTime><timePosition>2030-03-01T09:30:00Z</timePosition></phenomenonTime>
<ashCloud><ashCloudExtent><upperLimit uom="FL">200</upperLimit><lowerLimit>GND</lowerLimit>
<horizontalProjection><Surface axisLabels="Lat Long"><exterior>
<posList>38.333 -28.5 39 -27 38 -27 38.333 -28.5</posList>
</exterior></Surface></horizontalProjection></ashCloudExtent></ashCloud>
<ashCloud><ashCloudExtent><upperLimit uom="M">9144</upperLimit><upperLimitReference>MSL</upperLimitReference>
<lowerLimit uom="FT">20000</lowerLimit>
<horizontalProjection><Surface srsName="urn:ogc:def:crs:OGC:1.3:CRS84"><exterior>
<pos>-26 38</pos><pos>-25 39</pos><pos>335 37</pos>
</exterior></Surface></horizontalProjection></ashCloudExtent></ashCloud>
</VolcanicAshObservedOrEstimatedConditions></observation>
<forecast><VolcanicAshForecastConditions status="NO_VOLCANIC_ASH_EXPECTED">
<phenomenonTime><timePosition>2030-03-01T15:30:00Z</timePosition></phenomenonTime>
</VolcanicAshForecastConditions></forecast>
<forecast><phenomenonTime nilReason="missing"/><ashCloud nilReason="http://codes.wmo.int/common/nil/withheld"/></forecast>
<remarks nilReason="inapplicable"/>
</VolcanicAshAdvisory>
""";

    @Test
    void itIsItsTextTwinAloneOrInABulletinAndWhenReadAgain() {
        String bulletin = "LUXX01 ABCD 011000\n<?xml version='1.0'?><Bulletin>" + XML + "</Bulletin>\nNNNN";
        assertThat(new Advisory[] {
                    read(XML), read(bulletin), read(read(bulletin).text())
                })
                .allSatisfy(advisory -> assertThat(advisory)
                        .usingRecursiveComparison()
                        .ignoringFields("text")
                        .isEqualTo(read(TWIN)));
        assertThat(read(XML).report().toString()).contains("Aviation colour code: orange");
    }

    @Test
    void theOldestVersionHasOnlyAnalyses() {
        Advisory advisory = read(XML.replaceAll("(</?)(observation|forecast)>", "$1analysis>")
                .replace("-28.400", "-28.400 2000")
                .replaceFirst("<summitElevation.*", "")
                .replace(
                        "<ashCloud nilReason=\"http://codes.wmo.int/common/nil/withheld",
                        "<result nilReason=\"withheld"));
        assertThat(advisory.moments()).isEqualTo(read(TWIN).moments());
        assertThat(advisory.summitKilometres()).hasValue(2);
    }

    @Test
    void aTimeMayBeALinkAndACloudMayLackItsOutlineOrItsLevels() {
        Moment moment = read(XML.replaceFirst("<phenomenonTime>.*", "<phenomenonTime x:href='#t'/>")
                        .replaceFirst("(?s)<horizontalProjection>.*?</horizontalProjection>", "")
                        .replace("<upperLimit uom=\"M\">9144", "<upperLimit nilReason='unknown'>"))
                .moments()
                .get(0);
        assertThat(moment.heading() + ": " + moment.summary())
                .isEqualTo("2030-03-01 10:00 UTC, estimated: no levels given, ash up to FL200, with no outline");
    }

    @Test
    void whatIsNotOperationalIsAnExercise() {
        assertThat(read(XML.replace("OPERATIONAL", "NON-OPERATIONAL")).exercise())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '!',
            value = {
                "39 -27 38!39 38!line 12",
                "39 -27 38!39 -27,5 38!line 12",
                "39 -27 38!139 -27 38!line 12",
                "uom=\"FT\"!uom=\"YD\"!YD",
                ">MSL<!>SFC<!9144 M SFC",
                ">20000<!>40000<!FL400/300",
                "OGC:1.3:CRS84!EPSG::3857!3857",
                "<pos>335 37</pos>!<CircleByCenterPoint/>!Circle",
                "T15:30!T25:30!line 21",
                "</VolcanicAshAdvisory>!<a>!cut off",
                "<remarks!<VolcanicAshAdvisory/><remarks!2 advisories",
                "permissibleUsage!translationFailedTAC!text form"
            })
    void whatCannotBeReadIsAnError(String right, String damaged, String said) {
        assertThatThrownBy(() -> read(XML.replace(right, damaged)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(said);
    }

    @Test
    void noOtherFileIsLoaded(@TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other.dtd"), "<not a DTD");
        String doctype = "<!DOCTYPE a SYSTEM '%1$s' [<!ENTITY e SYSTEM '%1$s'>]>".formatted(other.toUri());
        assertThatThrownBy(() -> read(doctype + XML.replace("NOWHERE", "&e;"))).hasMessageContaining("DOCTYPE");
    }

    @ParameterizedTest
    @CsvSource({"true, xml", "false, txt"})
    void itIsSavedUnderItsOwnExtension(boolean xml, String extension) {
        var kind = new AdvisoryKind();
        assertThat(kind.lossless(Source.read("a", xml ? XML : TWIN, warning -> {}, kind::read)))
                .isEqualTo(extension);
    }
}
