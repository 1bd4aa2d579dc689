package org.ashlife.homework.ash;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.ash.puzzle.DayMaps;
import org.ashlife.ash.puzzle.MapFile;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.ash.puzzle.Sky;
import org.ashlife.base.Limits;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.Words;
import org.ashlife.homework.exercise.Answer;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.world.reading.GridReader;

/**
 * What a program for the ash puzzle printed.
 *
 * @param maps the ash of each day
 * @param labels the days that the maps are headed with
 * @param days those of the first and the last airport, or one of them, if they are there
 * @param unread whether there are numbers around the maps that could not be taken for days
 */
record AshAnswer(
        List<Scenario> maps,
        List<Long> labels,
        List<Long> days,
        @Override boolean isExact,
        boolean unread) implements Answer {

    private static final Pattern DAY_LABEL = Pattern.compile("(?i)\\W*(day|dia)\\W*\\d+\\W*");
    private static final Pattern NAMED_DAY = Pattern.compile("(?i)\\b(?:day|dia)s?\\W{0,3}\\d+|\\d+ ?(?:day|dia)s?\\b");
    private static final Pattern ABOUT_AIRPORTS = Pattern.compile("(?i)port|first|primeir|last|ltimo");
    private static final Pattern TWO_DAYS = Pattern.compile("(-?\\d+|never)[ \\t]+(-?\\d+|never)");
    private static final Pattern NUMBER =
            Pattern.compile("(?i)(?<![\\p{L}\\d]|\\d\\.)(-?\\d+|never|nunca)(?![\\p{L}ºª°\\d]|\\.\\d)");

    /** A short answer may have words around its numbers, up to this length. */
    private static final int SENTENCES = 400;

    static AshAnswer read(String name, String text, Consumer<String> notices) {
        List<String> lines =
                text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
        boolean hasMaps = lines.stream().anyMatch(line -> MapFile.isRow(line) && line.matches(".*[.Aa].*"));
        if (!hasMaps) {
            List<Long> numbers = numbers(text);
            if (numbers.size() == 2 && text.strip().length() <= SENTENCES) {
                return new AshAnswer(
                        List.of(),
                        List.of(),
                        numbers,
                        lines.size() == 1 && TWO_DAYS.matcher(lines.get(0)).matches(),
                        false);
            }
            throw Refusal.of("exercise.noDays").in(name);
        }

        // Two numbers at the top may be the days, and so must not be taken for the size.
        List<Scenario> maps =
                Source.read(name, text.replaceFirst("\\A(\\s*)-?\\d+\\h+-?\\d+\\h*(?=\\R)", "$1"), notices, source -> {
                    GridReader grids = MapFile.grids(source);
                    return Stream.iterate(grids.next(), Objects::nonNull, grid -> grids.next())
                            .map(MapFile::scenario)
                            .toList();
                });
        if (maps.isEmpty()) {
            throw Refusal.of("exercise.noDays").in(name);
        }
        Map<String, Long> wordings =
                lines.stream().collect(Collectors.groupingBy(AshAnswer::wording, Collectors.counting()));
        Predicate<String> isRepeated = line -> wordings.getOrDefault(wording(line), 0L) > 1;
        Predicate<String> isLabel = DAY_LABEL
                .asMatchPredicate()
                .or(isRepeated
                        .and(NAMED_DAY.asPredicate())
                        .and(line -> numbers(line).size() == 1
                                && !ABOUT_AIRPORTS.matcher(line).find()));
        List<String> words = lines.stream().filter(line -> !MapFile.isRow(line)).toList();
        List<Long> labels = words.stream()
                .filter(isLabel)
                .flatMap(line -> numbers(line).stream())
                .toList();
        // Above the last map, a line may be a heading, a size or a running commentary.
        List<Long> size =
                List.of((long) maps.get(0).height(), (long) maps.get(0).width());
        Predicate<String> isAnswer = line -> TWO_DAYS.matcher(line).matches()
                ? !numbers(line).equals(size)
                : ABOUT_AIRPORTS.matcher(line).find() && NAMED_DAY.matcher(line).find() && !isRepeated.test(line);
        int end = IntStream.range(0, lines.size())
                .filter(i -> MapFile.isRow(lines.get(i)))
                .max()
                .orElseThrow();
        List<String> stated = Stream.concat(
                        lines.stream()
                                .limit(end)
                                .filter(line -> !MapFile.isRow(line))
                                .filter(isAnswer),
                        lines.stream().skip(end + 1L))
                .filter(isLabel.negate().and(line -> !numbers(line).isEmpty()))
                .toList();
        List<Long> days = daysIn(stated);
        return new AshAnswer(maps, labels, days, true, days.isEmpty() && !stated.isEmpty());
    }

    private static String wording(String line) {
        return MapFile.isRow(line) ? "" : line.replaceAll("\\d+", "");
    }

    /** The only two numbers, or the one or two that are called days, or the two on the last line. */
    private static List<Long> daysIn(List<String> stated) {
        String text = String.join("\n", stated);
        List<Long> named = numbers(NAMED_DAY
                .matcher(text)
                .results()
                .map(found -> found.group().replaceAll("\\D", ""))
                .collect(Collectors.joining(" ")));
        List<Long> last = stated.isEmpty() ? List.of() : numbers(stated.get(stated.size() - 1));
        return Stream.of(named, numbers(text), last)
                .filter(numbers -> numbers.size() == 2)
                .findFirst()
                .orElse(named.size() == 1 ? named : List.of());
    }

    /** Whether the labels count the days of the maps, the first of which is of this day. The input may be called day 1, or have no number. */
    boolean isLabelledRightly(int firstDay) {
        int unlabelled = Math.max(0, maps.size() - labels.size());
        if (labels.isEmpty() || unlabelled > 1 || labels.size() > maps.size() + 1) {
            return true;
        }
        long start = labels.get(0) - unlabelled - firstDay;
        return (start == 0 || start == 1)
                && IntStream.range(0, maps.size() - unlabelled).allMatch(i -> labels.get(i) == labels.get(0) + i);
    }

    private static List<Long> numbers(String text) {
        return NUMBER.matcher(text)
                .results()
                .limit(3)
                .map(found -> Character.isLetter(found.group().charAt(0)) ? -1L : Limits.parse(found.group()))
                .toList();
    }

    /** Maps with nothing between them, or of one row each, are read as one tall map. */
    AshAnswer withMapsParted(int height) {
        if (maps.size() != 1
                || maps.get(0).height() % height != 0
                || maps.get(0).height() == height) {
            return this;
        }
        Grid tall = Grid.of(maps.get(0));
        return new AshAnswer(
                IntStream.range(0, tall.height() / height)
                        .mapToObj(i -> tall.rows(i * height, height).map())
                        .toList(),
                labels,
                days,
                isExact,
                unread);
    }

    @Override
    public boolean isWhole() {
        return days.size() < 2 ? maps.size() > 1 : isExact;
    }

    /** Maps with no airport may be boards of Life. */
    @Override
    public boolean isTelling() {
        return isWhole() && (maps.isEmpty() || !maps.get(0).airports().isEmpty());
    }

    @Override
    public Optional<Predicate<Problem>> reach() {
        return maps.isEmpty() ? Optional.empty() : Optional.of(AshAnswer::isBriefAsMaps);
    }

    @Override
    public String corrected(Problem problem) {
        return days.size() < 2 && isBriefAsMaps(problem)
                ? DayMaps.content(Sky.of(Spreading.RIGHT.on(problem)), 0).asText()
                : problem.rightAnswer();
    }

    @Override
    public List<Words> remarks(Problem problem) {
        return unread ? List.of(Words.of("exercise.unread")) : Answer.super.remarks(problem);
    }

    private static boolean isBriefAsMaps(Problem problem) {
        return (Spreading.RIGHT.on(problem).lastChange() + 1L) * problem.grid().area() <= 7_000_000;
    }
}
