package org.ashlife.homework.ash;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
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
 * @param days those of the first and the last airport, if they are there
 * @param unread whether numbers follow the maps that could not be taken for the two days
 */
record AshAnswer(List<Scenario> maps, List<Long> days, boolean isExact, boolean unread) implements Answer {
    private static final Pattern DAY_LABEL = Pattern.compile("(?i)\\W*(day|dia)\\W*\\d+\\W*");
    private static final Pattern TWO_DAYS = Pattern.compile("(-?\\d+)[ \\t]+(-?\\d+)");
    private static final Pattern NUMBER = Pattern.compile("(?<![\\p{L}\\d]|\\d\\.)-?\\d+(?![\\p{L}ºª°\\d]|\\.\\d)");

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
                        numbers,
                        lines.size() == 1 && TWO_DAYS.matcher(lines.get(0)).matches(),
                        false);
            }
            throw Refusal.of("exercise.noDays").in(name);
        }

        List<Scenario> maps = Source.read(name, text, notices, source -> {
            GridReader grids = MapFile.grids(source);
            return Stream.iterate(grids.next(), Objects::nonNull, grid -> grids.next())
                    .map(MapFile::scenario)
                    .toList();
        });
        if (maps.isEmpty()) {
            throw Refusal.of("exercise.noDays").in(name);
        }
        List<String> after = afterMaps(lines);
        List<Long> all = numbers(String.join("\n", after));
        List<Long> days = all.size() > 2 ? numbers(after.get(after.size() - 1)) : all;
        return new AshAnswer(maps, days.size() == 2 ? days : List.of(), true, days.size() != 2 && !all.isEmpty());
    }

    /** The lines below the last map, less its label. */
    private static List<String> afterMaps(List<String> lines) {
        int from = lines.size();
        while (!MapFile.isRow(lines.get(from - 1))) {
            from--;
        }
        boolean labelled =
                from < lines.size() && DAY_LABEL.matcher(lines.get(from)).matches();
        return lines.subList(labelled ? from + 1 : from, lines.size());
    }

    private static List<Long> numbers(String text) {
        return NUMBER.matcher(text)
                .results()
                .limit(3)
                .map(found -> Limits.parse(found.group()))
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
                days,
                isExact,
                unread);
    }

    @Override
    public boolean isWhole() {
        return days.isEmpty() ? maps.size() > 1 : isExact;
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
        return days.isEmpty() && isBriefAsMaps(problem)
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
