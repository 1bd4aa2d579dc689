package org.ashlife.ash.advisory;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ashlife.ash.advisory.Moment.Silence;
import org.ashlife.ash.geo.Position;
import org.ashlife.base.Source;
import org.ashlife.base.Typed;

/** Reads an advisory in ICAO's XML, of version 2.1 or later, alone or in a bulletin. */
final class IwxxmReader {
    /** A relay's header may come first, but not the JSON of a saved eruption. */
    private static final Pattern START = Pattern.compile("[^<{]{0,400}<");

    private static final Pattern ADVISORY = Pattern.compile("<([\\w.-]+:)?VolcanicAshAdvisory[\\s>]");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d)?");

    private final Source source;

    IwxxmReader(Source source) {
        this.source = source;
    }

    static boolean isOne(String text) {
        return START.matcher(text).lookingAt() && ADVISORY.matcher(text).find();
    }

    Advisory advisory(String text) {
        int start = text.indexOf('<');
        // What is kept must be good XML when it is saved, which is always as UTF-8.
        String xml = text.substring(start, Math.max(start, text.lastIndexOf('>')) + 1)
                        .replaceFirst("^(<\\?xml[^>]*encoding\\s*=\\s*.)[\\w-]+", "$1UTF-8")
                + "\n";
        long linesBefore =
                text.chars().limit(start).filter(symbol -> symbol == '\n').count();
        List<Element> reports = Element.parse(source, xml, linesBefore).all("VolcanicAshAdvisory");
        if (reports.size() > 1) {
            throw reports.get(1).refusal("advisory.several", reports.size());
        }
        Element report = reports.stream().findFirst().orElseThrow(() -> source.refusal("advisory.notOne"));
        if (!report.attribute("translationFailedTAC").isEmpty()) {
            throw report.refusal("advisory.untranslated");
        }
        Instant issued = time(report, "issueTime").orElseThrow(() -> source.refusal("advisory.missing", "issueTime"));
        Element volcano = required(report, "volcano");
        Optional<Element> point = volcano.first("pos").filter(pos -> !pos.text().isEmpty());
        // Version 2.1 has the details in the volcano's description.
        String details = report.first("eruptionDetails").map(Element::text).orElse(volcano.text("description"));
        String remark = Prose.remark(report.text("remarks"));
        boolean exercise = report.attribute("permissibleUsage").startsWith("NON")
                || !report.attribute("permissibleUsageReason").isEmpty()
                || Prose.tellsOfExercise(
                        report.all(".*").stream().map(Element::text).collect(Collectors.joining(" ")));
        return new Advisory(
                xml,
                Prose.volcano(volcano.text("name")),
                point.map(pos -> positions(pos).get(0)),
                summit(report, point),
                required(report, "issuingVolcanicAshAdvisoryCentre").text("name|designator"),
                issued,
                exercise,
                report.first("colourCode")
                        .flatMap(code -> ColourCode.of(lastPart(code.attribute("href") + code.text()))),
                Prose.eruptionGoesOn(details, remark),
                moments(report, issued),
                remark);
    }

    private Element required(Element report, String name) {
        return report.first(name).orElseThrow(() -> source.refusal("advisory.missing", name));
    }

    /** Version 2.1 gives it as the third number of the position. */
    private static OptionalDouble summit(Element report, Optional<Element> point) {
        return Stream.concat(
                        report.all("summitElevation|sourceElevationAMSL").stream()
                                .filter(height -> !height.text().isEmpty())
                                .map(IwxxmReader::metres),
                        point.stream().flatMap(pos -> numbers(pos).stream().skip(2)))
                .mapToDouble(metres -> metres / 1000)
                .findFirst();
    }

    private List<Moment> moments(Element report, Instant issued) {
        List<Moment> moments = new ArrayList<>();
        Instant seen = issued;
        int forecasts = 0;
        for (Element part : report.all("observation|forecast|analysis")) {
            Optional<Instant> stated = time(part, "phenomenonTime");
            // Version 2.1 calls every one an analysis.
            boolean forecast = part.name.equals("analysis")
                    ? !moments.isEmpty()
                            || stated.filter(issued.plus(Duration.ofHours(1))::isBefore)
                                    .isPresent()
                    : part.name.equals("forecast");
            forecasts += forecast ? 1 : 0;
            Instant implied = seen.plus(Duration.ofHours(6L * forecasts));
            Instant when = stated.orElse(implied);
            if (Duration.between(when, implied).abs().toHours() >= 24) {
                source.remark(part.line, "advisory.oddTime", Typed.text(when));
            }
            seen = forecast ? seen : when;
            boolean estimated = part.all(".*Conditions").stream()
                    .anyMatch(conditions -> conditions.attribute("isEstimated").matches("true|1"));
            Moment.Kind past = estimated ? Moment.Kind.ESTIMATED : Moment.Kind.OBSERVED;
            moments.add(moment(part, forecast ? Moment.Kind.FORECAST : past, when, stated.isPresent()));
        }
        if (moments.isEmpty()) {
            throw source.refusal("advisory.missing", "observation");
        }
        return moments;
    }

    private static Optional<Instant> time(Element parent, String name) {
        return parent.first(name)
                .flatMap(time -> time.first("timePosition|beginPosition"))
                .filter(time -> !time.text().isEmpty())
                .map(time -> {
                    try {
                        // Aviation knows no zone but UTC.
                        return OffsetDateTime.parse(time.text().replaceFirst("T[\\d:.]+$", "$0Z"))
                                .toInstant();
                    } catch (DateTimeException noTime) {
                        throw time.refusal("advisory.badTime", time.text());
                    }
                });
    }

    private Moment moment(Element part, Moment.Kind kind, Instant when, boolean stated) {
        List<Layer> layers = new ArrayList<>();
        int bareTop = 0;
        Silence silence = silence(part, "observation|forecast|result|.*Conditions", kind);
        for (Element cloud : part.all("ashCloud")) {
            Element extent = cloud.first("ashCloudExtent").orElse(cloud);
            List<Layer> own = layers(extent);
            layers.addAll(own);
            if (own.isEmpty()) {
                Silence why = silence(cloud, "ashCloud|ashCloudExtent|horizontalProjection", kind);
                int top = why == Silence.NO_ASH_EXPECTED ? 0 : level(extent, "upperLimit");
                bareTop = Math.max(bareTop, top);
                if (top == 0) {
                    silence = silence.and(why == Silence.LEFT_BLANK ? Silence.NOT_PROVIDED : why);
                }
            }
        }
        return new Moment(kind, when, stated, layers, bareTop, silence);
    }

    private static Silence silence(Element parent, String names, Moment.Kind kind) {
        return parent.all(names).stream()
                .flatMap(element -> Stream.of(element.attribute("status"), element.attribute("nilReason")))
                .map(reason -> switch (lastPart(reason)) {
                    case "", "PROVIDED", "IDENTIFIABLE" -> Silence.LEFT_BLANK;
                    case "NO_VOLCANIC_ASH_EXPECTED" -> Silence.NO_ASH_EXPECTED;
                    case "NOTHINGOFOPERATIONALSIGNIFICANCE" ->
                        kind == Moment.Kind.FORECAST ? Silence.NO_ASH_EXPECTED : Silence.NOT_IDENTIFIABLE;
                    case "NOT_IDENTIFIABLE", "NOTOBSERVABLE", "NOTDETECTEDBYAUTOSYSTEM" -> Silence.NOT_IDENTIFIABLE;
                    case "NOT_PROVIDED", "WITHHELD" -> Silence.NOT_PROVIDED;
                    default -> Silence.NOT_AVAILABLE;
                })
                .reduce(Silence.LEFT_BLANK, Silence::and);
    }

    /** A code may be given as its address in the WMO's registry. */
    private static String lastPart(String code) {
        return code.substring(code.lastIndexOf('/') + 1).toUpperCase(Locale.ROOT);
    }

    private List<Layer> layers(Element extent) {
        List<Layer> layers = new ArrayList<>();
        for (Element shape : extent.all("horizontalProjection")) {
            refuseCurves(shape);
            shape.all("exterior").forEach(ring -> layers.add(layer(extent, ring, 0)));
            if (layers.isEmpty() && shape.first("pos|posList").isPresent()) {
                throw shape.unreadable(shape.name);
            }
        }
        for (Element line : layers.isEmpty() ? extent.all("centreline") : List.<Element>of()) {
            refuseCurves(line);
            double width = extent.first("width").map(IwxxmReader::metres).orElse(0.0) / 1000;
            if (width <= 0 || width > 10_000) {
                throw line.refusal("advisory.missing", "width");
            }
            layers.add(layer(extent, line, width));
        }
        return layers;
    }

    /** No text advisory has these, and their points alone would make a wrong outline. */
    private static void refuseCurves(Element shape) {
        shape.first("interior|Arc.*|Circle.*").ifPresent(odd -> {
            throw odd.unreadable(odd.name);
        });
    }

    private Layer layer(Element extent, Element shape, double width) {
        int top = level(extent, "upperLimit");
        int base = top == 0 ? 0 : level(extent, "lowerLimit");
        List<Position> points = shape.all("pos|posList").stream()
                .flatMap(list -> positions(list).stream())
                .toList();
        return source.at(shape.line, () -> Layer.checked(base, top, points, width));
    }

    /** A flight level, or 0 for the surface or for none. */
    private static int level(Element extent, String name) {
        Element limit = extent.first(name)
                .filter(found -> !found.text().matches("|GND|SFC|0+"))
                .orElse(null);
        if (limit == null) {
            return 0;
        }
        long level = Math.round(metres(limit) / Layer.FOOT / 100);
        // A height above the ground is no one level.
        String reference = extent.text(name + "Reference");
        if (level < 0 || level > 999 || !reference.matches("|STD|MSL|W84")) {
            throw limit.unreadable(String.join(" ", limit.text(), limit.attribute("uom"), reference));
        }
        return (int) level;
    }

    private static double metres(Element length) {
        String unit = length.attribute("uom");
        return number(length, length.text())
                * switch (unit.toUpperCase(Locale.ROOT)) {
                    case "M" -> 1;
                    case "KM" -> 1000;
                    case "FT", "[FT_I]" -> Layer.FOOT;
                    case "FL" -> 100 * Layer.FOOT;
                    case "NM", "[NMI_I]" -> 1852;
                    default -> throw length.refusal("advisory.badUnit", length.name, unit);
                };
    }

    private List<Position> positions(Element list) {
        String system = list.attribute("srsName");
        if (!system.matches("|.*\\b(4326|4979|CRS:?84)")) {
            throw list.unreadable(system);
        }
        String labels = list.attribute("axisLabels");
        int north = (labels.isEmpty() ? system.endsWith("84") : labels.matches("(?i)(lon|e|x).*")) ? 1 : 0;
        List<Double> numbers = numbers(list);
        String dimension = list.attribute("srsDimension");
        boolean heights = list.name.equals("pos")
                ? numbers.size() == 3
                : dimension.equals("3") || (dimension.isEmpty() && system.endsWith("4979"));
        int step = heights ? 3 : 2;
        if (numbers.size() % step != 0) {
            throw list.refusal("advisory.unfinished");
        }
        List<Position> positions = new ArrayList<>();
        for (int i = 0; i < numbers.size(); i += step) {
            double latitude = numbers.get(i + north);
            double east = numbers.get(i + 1 - north);
            double longitude = east > 180 && east <= 360 ? east - 360 : east;
            positions.add(source.at(list.line, () -> new Position(unrounded(latitude), unrounded(longitude))));
        }
        return positions;
    }

    /** Centres work in whole minutes of arc, which the XML gives to three decimals. */
    private static double unrounded(double degrees) {
        long minutes = Math.round(Math.abs(degrees) * 60);
        double whole = Math.copySign(Math.floor(minutes / 60.0) + (minutes % 60) / 60.0, degrees);
        return Math.abs(whole - degrees) < 0.0007 ? whole : degrees;
    }

    private static List<Double> numbers(Element list) {
        return Stream.of(list.text().split(" ", -1))
                .map(word -> number(list, word))
                .toList();
    }

    private static double number(Element element, String word) {
        if (word.length() > 40 || !NUMBER.matcher(word).matches()) {
            throw element.unreadable(word);
        }
        return Double.parseDouble(word);
    }
}
