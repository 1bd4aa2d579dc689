package org.ashlife.ash.advisory;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ashlife.ash.geo.Position;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.Typed;

/** Finds an advisory's fields by their labels. Whatever comes before or after them, such as a relay's header, is passed by. */
public final class AdvisoryReader {
    private static final int LONGEST = 100_000;
    private static final Pattern LABEL = Pattern.compile(
            "(?:OBS|EST)(?:VA|ASH)(?:DTG|DATE/TIME|CLD|CLOUD):|FCST(?:VA|ASH)(?:CLD|CLOUD)\\+\\d\\d?H(?:RS?:|R|:)"
                    + "|(?:STATUS|DTG|ISSUED|VAAC|VOLCANO|PSN|LOCATION|AREA|(?:SUMMIT|SOURCE)ELEV(?:ATION)?|ADVISORY(?:NR|NUMBER)|INFO(?:RMATION)?SOURCE|AVIATIONCOLOU?RCODE|ERUPTIONDETAILS|RMKS?|REMARKS|NE?XTADVISORY):");
    private static final Pattern ISSUED = Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)/(\\d\\d)(\\d\\d)Z?");
    private static final Pattern ELEVATION = Pattern.compile("(-?\\d\\d?[,.]\\d{3}|-?\\d{1,5})(M|FT|FEET)(BLW|BELOW)?");
    private static final Pattern AFTER_REMARK = Pattern.compile("NE?XTADVISORY:|DTG:\\d{8}/");

    /** Its label without the colon, and where its value lies. */
    private record Field(String label, int from, int to) {}

    private final Source source;
    private final String text;
    private final Squeezed squeezed;
    private final List<Field> fields = new ArrayList<>();

    private AdvisoryReader(Source source, String text) {
        this.source = source;
        this.text = text;
        squeezed = new Squeezed(text);
        List<MatchResult> labels = new ArrayList<>();
        for (MatchResult label : LABEL.matcher(squeezed.text).results().toList()) {
            // A remark may quote any label. Only the last field, or another advisory, ends it.
            boolean inRemark =
                    !labels.isEmpty() && labels.get(labels.size() - 1).group().matches("RMK.*|REMARKS:");
            Matcher rest = AFTER_REMARK.matcher(squeezed.text).region(label.start(), squeezed.text.length());
            if (!inRemark || rest.lookingAt()) {
                labels.add(label);
            }
        }
        for (int i = 0; i < labels.size(); i++) {
            fields.add(new Field(
                    labels.get(i).group().replace(":", ""),
                    labels.get(i).end(),
                    i + 1 < labels.size() ? labels.get(i + 1).start() : squeezed.text.length()));
        }
    }

    public static boolean isOne(Source source) {
        return isOne(source.head());
    }

    public static boolean isOne(String text) {
        if (IwxxmReader.isOne(text)) {
            return true;
        }
        String start =
                new Squeezed(text.substring(0, Math.min(4000, text.length())).replace('\u00a0', ' ')).text;
        return start.contains("VAAC:") && start.contains("VOLCANO:");
    }

    public static Advisory read(Source source) {
        if (!isOne(source)) {
            throw source.refusal("advisory.notOne");
        }
        if (source.head().length() > LONGEST) {
            throw source.refusal("limit.advisory", LONGEST);
        }
        String text = source.headLinesWithSpaces().collect(Collectors.joining("\n", "", "\n"));
        return IwxxmReader.isOne(text)
                ? new IwxxmReader(source).advisory(text)
                : new AdvisoryReader(source, text).advisory();
    }

    private Advisory advisory() {
        List<Field> issues = all("VAAC");
        if (issues.size() > 1) {
            throw refusal(issues.get(1), "advisory.several", issues.size());
        }
        Instant issued = issued(required("DTG|ISSUED", "DTG"));
        required("(OBS|EST|FCST).*(CLD|CLOUD).*", "OBS VA CLD");
        boolean cut = all("RMKS?|REMARKS|NE?XTADVISORY").isEmpty();
        if (cut) {
            source.warn(squeezed.line(squeezed.text.length()), "advisory.cutOff");
        }
        Optional<Position> position = first("PSN|LOCATION")
                .filter(field -> !value(field).startsWith("UNKNOWN"))
                .map(field -> new CloudField(source, squeezed, field.from, field.to).position());
        boolean exercise = all("STATUS").stream().anyMatch(field -> value(field).matches("(EXER|TEST).*"))
                || Prose.tellsOfExercise(text);
        String remark = Prose.remark(words("RMKS?|REMARKS"));
        return new Advisory(
                text,
                Prose.volcano(words("VOLCANO")),
                position,
                summit(),
                words("VAAC"),
                issued,
                exercise,
                first("AVIATION.*").map(this::value).flatMap(ColourCode::of),
                Prose.eruptionGoesOn(words("ERUPTIONDETAILS"), remark),
                moments(issued, cut),
                remark);
    }

    private OptionalDouble summit() {
        Matcher height = ELEVATION.matcher(first(".*ELEV.*").map(this::value).orElse(""));
        if (!height.lookingAt()) {
            return OptionalDouble.empty();
        }
        double metres = Integer.parseInt(height.group(1).replaceAll("[,.]", ""))
                * (height.group(2).equals("M") ? 1 : Layer.FOOT);
        return OptionalDouble.of((height.group(3) == null ? metres : -metres) / 1000);
    }

    private List<Moment> moments(Instant issued, boolean cut) {
        Optional<Instant> seen = first("(OBS|EST).*(DTG|TIME)")
                .flatMap(field -> new CloudField(source, squeezed, field.from, field.to).timeAlone(issued));
        List<Moment> moments = new ArrayList<>();
        for (Field field : all("(OBS|EST|FCST).*(CLD|CLOUD).*")) {
            boolean forecast = field.label.startsWith("FCST");
            var cloud = new CloudField(source, squeezed, field.from, field.to);
            Optional<Instant> stated = cloud.time(issued).or(() -> forecast ? Optional.empty() : seen);
            Instant implied = seen.orElse(issued)
                    .plus(Duration.ofHours(forecast ? Integer.parseInt(field.label.replaceAll("\\D", "")) : 0));
            Instant expected = forecast ? implied : issued;
            if (stated.isPresent()
                    && Duration.between(stated.get(), expected).abs().toHours() >= 24) {
                source.remark(squeezed.line(field.from), "advisory.oddTime", Typed.text(stated.get()));
            }
            Moment.Kind past = field.label.startsWith("EST") ? Moment.Kind.ESTIMATED : Moment.Kind.OBSERVED;
            moments.add(cloud.moment(
                    forecast ? Moment.Kind.FORECAST : past,
                    stated.orElse(implied),
                    stated.isPresent(),
                    cut && field.to == squeezed.text.length()));
        }
        // A cloud whose label is damaged would pass for the end of the field before it.
        for (Field field : all("STATUS|DTG|VAAC|VOLCANO|AREA|.*ELEV.*|ADVISORYN.*|INFO.*|AVIATION.*|ERUPTIONDETAILS")) {
            if (CloudField.LAYER.matcher(value(field)).find() && moments.get(0).kind() == Moment.Kind.FORECAST) {
                throw refusal(field, "advisory.missing", "OBS VA CLD");
            }
        }
        return moments;
    }

    private Instant issued(Field field) {
        Matcher time = ISSUED.matcher(value(field));
        try {
            if (time.matches()) {
                return Instant.parse(time.replaceFirst("$1-$2-$3T$4:$5:00Z"));
            }
        } catch (DateTimeException noSuchDay) {
            // It is refused like any other text that is no time.
        }
        throw refusal(field, "advisory.badTime", squeezed.words(field.from, field.to));
    }

    private List<Field> all(String label) {
        return fields.stream().filter(field -> field.label.matches(label)).toList();
    }

    private Optional<Field> first(String label) {
        return all(label).stream().findFirst();
    }

    private Field required(String label, String name) {
        return first(label).orElseThrow(() -> source.refusal("advisory.missing", name));
    }

    private String value(Field field) {
        return squeezed.text.substring(field.from, field.to);
    }

    private String words(String label) {
        return first(label).map(field -> squeezed.words(field.from, field.to)).orElse("");
    }

    private Refusal refusal(Field field, String key, Object... arguments) {
        return source.refusal(squeezed.line(field.from), key, arguments);
    }
}
