package org.ashlife.homework.life;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.Words;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.life.Board;
import org.ashlife.life.format.BoardReader;
import org.ashlife.world.reading.Survey;
import org.ashlife.world.reading.Symbols;

/**
 * The boards that a program wrote: its last run that has a step, or else its last board.
 *
 * @param symbols those that they were read with
 */
public record Written(List<Board> boards, Optional<Symbols> symbols) {

    /**
     * The expected symbols are used if the text has them. Two that custom does not order, such as V and M, are tried both
     * ways round, and taken if only one of the ways makes sense.
     */
    public static Written read(
            String name,
            String text,
            Problem problem,
            Optional<Symbols> expected,
            Predicate<List<Board>> makesSense,
            Consumer<String> notices) {
        Optional<Symbols> own = Source.read(name, text, notice -> {}, source -> new Survey(source).symbols());
        UnaryOperator<Board> framing = problem.exercise().framing();
        if (expected.filter(pair -> shows(text, pair)).isPresent()) {
            return read(name, text, expected, framing, notices);
        }
        // Boards with no live cell show no pair.
        Optional<Written> dead = expected.filter(
                        any -> own.filter(pair -> shows(text, pair)).isEmpty())
                .flatMap(pair -> tried(name, text, pair, framing).findAny());
        if (dead.isPresent()) {
            return dead.get();
        }
        List<Written> sensible = own
                .filter(pair -> !pair.areUsual() && !pair.dead().isBlank())
                .stream()
                .flatMap(pair -> Stream.of(pair.pair(), pair.alive() + pair.dead()))
                .flatMap(pair -> tried(name, text, Symbols.of(pair), framing))
                .filter(written -> makesSense.test(written.boards))
                .toList();
        if (sensible.size() != 1) {
            return new Written(read(name, text, Optional.empty(), framing, notices).boards, own);
        }
        Symbols found = sensible.get(0).symbols.orElseThrow();
        notices.accept(name + ": " + Words.of("exercise.symbols", found.dead(), found.alive()));
        return sensible.get(0);
    }

    /** Whether a row, too long to be a size or a label, has a live cell. */
    private static boolean shows(String text, Symbols pair) {
        return text.lines().limit(1000).anyMatch(line -> line.contains(pair.alive()) && pair.cellsIn(line) > 2);
    }

    private static Stream<Written> tried(String name, String text, Symbols pair, UnaryOperator<Board> framing) {
        try {
            return Stream.of(read(name, text, Optional.of(pair), framing, notice -> {}));
        } catch (Refusal notThisWay) {
            return Stream.empty();
        }
    }

    private static Written read(
            String name, String text, Optional<Symbols> cells, UnaryOperator<Board> framing, Consumer<String> notices) {
        return Source.read(name, text, notices, source -> {
            var reader = new BoardReader(source, cells);
            List<Board> chosen = List.of();
            List<Board> run = new ArrayList<>();
            int sinceLabel = 0;
            for (BoardReader.Stored stored = reader.next(); stored != null; stored = reader.next()) {
                Board board = framing.apply(stored.board());
                // A label that is mistyped, or calls each board the original, must not cut a run that goes on.
                boolean goesOn = stored.startsRun()
                        && !run.isEmpty()
                        && run.get(run.size() - 1).advance(1).hasSameCells(board)
                        && (sinceLabel == 1 || !run.get(0).hasSameCells(board));
                run = stored.startsRun() && !goesOn ? new ArrayList<>() : run;
                sinceLabel = stored.startsRun() ? 1 : sinceLabel + 1;
                run.add(board);
                chosen = run.size() > 1 || chosen.size() <= 1 ? run : chosen;
            }
            return new Written(chosen, cells);
        });
    }
}
