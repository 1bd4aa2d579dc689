package org.ashlife.ash.advisory;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ashlife.ash.geo.Position;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;

/** Reads one field from its start to its end. All of it must be understood, so that no layer is left out in silence. */
final class CloudField {
    private static final String LEVELS = "(?:(?:SFC|FL(\\d{3}))/(?:FL)?|TOPFL)(\\d{3})";
    private static final Pattern POINT = Pattern.compile("([NS])(\\d\\d)(\\d\\d)?([EW])(\\d{3})(\\d\\d)?(?!\\d)");
    static final Pattern LAYER = Pattern.compile(LEVELS + POINT.pattern());
    private static final Pattern TIME = Pattern.compile("(?:\\d{6})?(\\d\\d)/(\\d\\d)(\\d\\d)Z?");
    private static final Pattern LINE = Pattern.compile("([1-9]\\d{0,3})(NM|KM)WIDE?LINE(?:BTN|BETWEEN)?");
    private static final Pattern MOVEMENT = Pattern.compile(
            "\\.?(?:MOV(?:[NEW]|S(?!FC|TNR)){0,3}(?:\\d+(?:[-/]\\d+)?(?:KT(?:S(?!FC))?|KMH|MPS))?)?(?:STNR)?[.,=]*");
    private static final Map<Moment.Silence, Pattern> PHRASES = Map.of(
            Moment.Silence.NO_ASH_EXPECTED, Pattern.compile("NO(?:VA|ASH)EXP(?:ECTED)?"),
            Moment.Silence.NOT_IDENTIFIABLE,
                    Pattern.compile(
                            "(?:VA|ASH)?NOT(?:IDENTIFIABLE|IDENTIFIED|OBS|SEEN|DETECT)|NO(?:VA|ASH)(?:IDENTIFI|OBS|SEEN|DETECT|VISIBLE)"),
            Moment.Silence.NOT_AVAILABLE, Pattern.compile("NOT(?:AVBL|AVAILABLE)"),
            Moment.Silence.NOT_PROVIDED, Pattern.compile("NOTPROVIDED"));
    private static final Pattern LEVELS_ALONE = Pattern.compile(LEVELS);
    private static final Pattern WIND =
            Pattern.compile("WINDS?" + LEVELS + "|" + LEVELS + "(?:VRB|\\d{3}/?)\\d{1,3}(?:-\\d+)?(?:KT|MPS|KMH)");
    /** What words after such a phrase must not hold: anything like a position, or the label of another cloud. */
    private static final Pattern NO_PROSE =
            Pattern.compile("[NS]\\d{2}[\\d.]*[EW]\\d|\\d{4}[NS]\\d{4}|FCST(?:VA|ASH)?CL");

    private static final Pattern OUTLINE = Pattern.compile(POINT.pattern() + "|" + LINE.pattern());
    private static final Pattern MOVES = Pattern.compile("MOV|STNR");
    /** Nothing, or the start of one more position. */
    private static final Pattern LOOSE_END = Pattern.compile("(?:[NS]\\d*[EW]?\\d*)?$");
    /** The most that a cut can leave of one word or label. */
    private static final int STUMP = 20;

    private static final double NAUTICAL_MILE = 1.852;

    private final Source source;
    private final Squeezed squeezed;
    private final int end;
    private int at;

    CloudField(Source source, Squeezed squeezed, int from, int to) {
        this.source = source;
        this.squeezed = squeezed;
        at = from;
        end = to;
    }

    /** A day and a time, in whichever month puts them nearest to the issue. */
    Optional<Instant> time(Instant issued) {
        int from = at;
        return take(TIME).map(time -> {
            int minutes = 60 * number(time, 2) + number(time, 3);
            YearMonth month = YearMonth.from(issued.atZone(ZoneOffset.UTC));
            return Stream.of(month.minusMonths(1), month, month.plusMonths(1))
                    .filter(near -> near.isValidDay(number(time, 1)) && minutes <= 24 * 60 && number(time, 3) < 60)
                    .map(near -> near.atDay(number(time, 1))
                            .atStartOfDay()
                            .plusMinutes(minutes)
                            .toInstant(ZoneOffset.UTC))
                    .min(Comparator.comparing(
                            near -> Duration.between(near, issued).abs()))
                    .orElseThrow(() -> source.refusal(squeezed.line(from), "advisory.badTime", time.group()));
        });
    }

    /** A field that holds a time, or a few words for none. */
    Optional<Instant> timeAlone(Instant issued) {
        Optional<Instant> time = time(issued);
        if (squeezed.text.substring(at, end).matches(".*\\d.*")) {
            throw unreadable();
        }
        return time;
    }

    Position position() {
        int from = at;
        MatchResult point = take(POINT).orElseThrow(this::unreadable);
        if (number(point, 3) > 60 || number(point, 6) > 60) {
            at = from;
            throw unreadable();
        }
        return source.at(
                squeezed.line(from),
                () -> new Position(
                        (point.group(1).equals("S") ? -1 : 1) * (number(point, 2) + number(point, 3) / 60.0),
                        (point.group(4).equals("W") ? -1 : 1) * (number(point, 5) + number(point, 6) / 60.0)));
    }

    /** With {@code cut}, the text breaks off in this field, and a layer that may lack its end is left out. */
    Moment moment(Moment.Kind kind, Instant when, boolean stated, boolean cut) {
        List<Layer> layers = new ArrayList<>();
        int bareTop = 0;
        Moment.Silence silence = cut && at == end ? Moment.Silence.CUT_OFF : Moment.Silence.LEFT_BLANK;
        take(MOVEMENT);
        int start = at;
        try {
            while (at < end) {
                int from = at;
                Optional<MatchResult> levels = take(LEVELS_ALONE);
                int base = levels.map(found -> number(found, 1)).orElse(0);
                int top = levels.map(found -> number(found, 2)).orElse(0);
                boolean topOnly = squeezed.text.startsWith("TOP", from);
                Optional<Moment.Silence> phrase = PHRASES.keySet().stream()
                        .filter(key -> sees(requireNonNull(PHRASES.get(key))))
                        .findFirst();
                if (phrase.isPresent()) {
                    take(requireNonNull(PHRASES.get(phrase.get())));
                    silence = silence.and(phrase.get());
                    passProse();
                } else if (top > base && (sees(MOVES) || (topOnly && !cut && !sees(OUTLINE)))) {
                    bareTop = Math.max(bareTop, top);
                } else if (top > 0 || (at == start && sees(OUTLINE))) {
                    // Only the first outline may lack levels: a later one is more likely a piece of a damaged layer.
                    layers.add(layer(base, top, from, cut));
                } else {
                    at = from;
                    throw unreadable();
                }
                take(MOVEMENT);
            }
        } catch (Refusal refusal) {
            if (!cut || end - at > STUMP) {
                throw refusal;
            }
            silence = Moment.Silence.CUT_OFF;
        }
        return new Moment(kind, when, stated, layers, bareTop, silence);
    }

    /** Winds or an explanation, up to the next layer. */
    private void passProse() {
        while (at < end) {
            if (take(WIND).isEmpty()) {
                if (sees(LEVELS_ALONE)) {
                    return;
                }
                if (sees(NO_PROSE)) {
                    throw unreadable();
                }
                at++;
            }
        }
    }

    private Layer layer(int base, int top, int from, boolean cut) {
        double width = take(LINE)
                .map(line -> number(line, 1) * (line.group(2).equals("NM") ? NAUTICAL_MILE : 1))
                .orElse(0.0);
        List<Position> points = new ArrayList<>();
        do {
            points.add(position());
        } while (take(Pattern.compile("-+")).isPresent() || sees(POINT));
        if (cut && sees(LOOSE_END) && !points.get(0).equals(points.get(points.size() - 1))) {
            throw unreadable();
        }
        return source.at(squeezed.line(from), () -> Layer.checked(base, top, points, width));
    }

    private boolean sees(Pattern pattern) {
        return pattern.matcher(squeezed.text).region(at, end).lookingAt();
    }

    private Optional<MatchResult> take(Pattern pattern) {
        Matcher matcher = pattern.matcher(squeezed.text).region(at, end);
        if (!matcher.lookingAt()) {
            return Optional.empty();
        }
        at = matcher.end();
        return Optional.of(matcher.toMatchResult());
    }

    private static int number(MatchResult match, int group) {
        return match.group(group) == null ? 0 : Integer.parseInt(match.group(group));
    }

    private Refusal unreadable() {
        return at < end
                ? source.refusal(squeezed.line(at), "advisory.unreadable", squeezed.words(at, Math.min(end, at + 24)))
                : source.refusal(squeezed.line(at - 1), "advisory.unfinished");
    }
}
