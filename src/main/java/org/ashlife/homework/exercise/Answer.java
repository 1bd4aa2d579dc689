package org.ashlife.homework.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.ash.puzzle.MapFile;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.base.Limits;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.homework.life.Cells;
import org.ashlife.life.Board;
import org.ashlife.life.format.BoardReader;
import org.ashlife.world.reading.GridReader;
import org.ashlife.world.reading.Survey;
import org.ashlife.world.reading.Symbols;

/**
 * What a program wrote, as far as its exercise cares.
 *
 * @param boards a history's last run that has a step, or a judge's answer
 * @param maps the ash of each day
 * @param days the ash exercise's FIRST and LAST, if they are there
 * @param exact whether an online judge, which compares the text, would take it in this form
 * @param unread whether numbers follow the maps that could not be taken for the two days
 */
public record Answer(List<Board> boards, List<Scenario> maps, List<Long> days, boolean exact, boolean unread) {
    private static final Pattern DAY_LABEL = Pattern.compile("(?i)\\W*(day|dia)\\W*\\d+\\W*");
    private static final Pattern TWO_DAYS = Pattern.compile("(-?\\d+)[ \\t]+(-?\\d+)");
    private static final Pattern NUMBER = Pattern.compile("(?<![\\p{L}\\d]|\\d\\.)-?\\d+(?![\\p{L}ºª°\\d]|\\.\\d)");

    /** A short answer may have words around its numbers, up to this length. */
    private static final int SENTENCES = 400;

    /** Refuses a text that holds no answer to this exercise. */
    public static Answer read(Task task, String name, String text, Optional<Symbols> cells, Consumer<String> notices) {
        return switch (task) {
            case HISTORY -> ofBoards(History.lastLap(History.parted(lastRun(name, text, cells, notices))), true);
            case JUDGE -> ofJudge(name, text, cells, notices);
            case ASH -> ofAsh(name, text, notices);
        };
    }

    private static Answer ofBoards(List<Board> boards, boolean exact) {
        return new Answer(boards, List.of(), List.of(), exact, false);
    }

    private static List<Board> lastRun(String name, String text, Optional<Symbols> cells, Consumer<String> notices) {
        return Source.read(name, text, notices, source -> {
            var reader = new BoardReader(source, cells);
            List<Board> chosen = List.of();
            List<Board> run = new ArrayList<>();
            for (BoardReader.Stored stored = reader.next(); stored != null; stored = reader.next()) {
                run = stored.startsRun() ? new ArrayList<>() : run;
                run.add(stored.board());
                chosen = run.size() > 1 || chosen.size() <= 1 ? run : chosen;
            }
            return chosen;
        });
    }

    /** Packed rows are read here, since a row of one cell looks like no board to anyone else. */
    private static Answer ofJudge(String name, String text, Optional<Symbols> cells, Consumer<String> notices) {
        List<String> rows = text.strip().lines().map(String::strip).toList();
        String pair = cells.map(symbols -> symbols.dead() + symbols.alive()).orElse(".O");
        if (pair.strip().length() == 2
                && !rows.isEmpty()
                && rows.stream()
                        .allMatch(row -> row.length() == rows.get(0).length()
                                && row.chars().allMatch(cell -> pair.indexOf(cell) >= 0))) {
            Cells alive = (row, column) -> rows.get(row).charAt(column) == pair.charAt(1);
            return ofBoards(List.of(alive.toBoard(rows.size(), rows.get(0).length())), pair.equals(".O"));
        }
        // An answer may well be all dead, under a line of text.
        Optional<Symbols> usual = Source.read(
                name, text, notices, source -> new Survey(source).symbols().filter(Symbols::areUsual));
        List<Board> run = lastRun(name, text, cells.or(() -> usual), notices);
        return ofBoards(List.of(run.get(run.size() - 1)), false);
    }

    private static Answer ofAsh(String name, String text, Consumer<String> notices) {
        List<String> lines =
                text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
        boolean hasMaps = lines.stream().anyMatch(line -> MapFile.isRow(line) && line.matches(".*[.Aa].*"));
        if (!hasMaps) {
            List<Long> numbers = numbers(text);
            if (numbers.size() == 2 && text.strip().length() <= SENTENCES) {
                return new Answer(
                        List.of(),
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
        return new Answer(
                List.of(), maps, days.size() == 2 ? days : List.of(), true, days.size() != 2 && !all.isEmpty());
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

    /** Maps with nothing between them, or of one row each, are read as one tall map. */
    Answer withMapsParted(int height) {
        if (maps.size() != 1
                || maps.get(0).height() % height != 0
                || maps.get(0).height() == height) {
            return this;
        }
        Grid tall = Grid.of(maps.get(0));
        List<Scenario> parts = IntStream.range(0, tall.height() / height)
                .mapToObj(i -> new Grid(height, tall.width(), (row, column) -> tall.at(i * height + row, column)).map())
                .toList();
        return new Answer(boards, parts, days, exact, unread);
    }

    /** What a right verdict would not tell. */
    public List<String> remarks(Problem problem) {
        List<String> keys = new ArrayList<>();
        if (!exact) {
            keys.add("exercise.inexact");
        }
        if (unread) {
            keys.add("exercise.unread");
        }
        if (problem.generations() > 0 && boards.size() > problem.generations() + 1) {
            keys.add("exercise.tooLong");
        }
        return keys.stream().map(Messages::get).toList();
    }

    private static List<Long> numbers(String text) {
        return NUMBER.matcher(text)
                .results()
                .limit(3)
                .map(found -> Limits.parse(found.group()))
                .toList();
    }
}
