package org.ashlife.homework.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.ashlife.base.Content;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.format.BoardReader;
import org.ashlife.life.format.BoardWriter;
import org.ashlife.life.rule.Rule;

/** The history exercise's answer: every generation of a board, one after another. */
public final class History {
    public static final String USUAL_FILE = "geracoes.mps";

    private static final int SHORTEST_LAP = 4;

    private History() {}

    /** Generations 0 to {@code last}, computed as they are written. The watcher sees each. */
    public static Content content(Board start, long last, BiConsumer<Long, Board> watcher) {
        BoardWriter.checkRowsOfTwo(start.rule());
        return Content.text(out -> {
            Board board = start;
            for (long number = 0; number <= last; number++) {
                board = board.advance(number == 0 ? 0 : 1);
                generation(number, board, out);
                watcher.accept(number, board);
            }
        });
    }

    /** Whether the file is, byte for byte, a right history as it is written here, under this rule or Life. */
    public static boolean isAsWritten(Path file, Rule rule) throws IOException {
        try {
            Board first = Source.read(
                    file,
                    notice -> {},
                    source -> requireNonNull(new BoardReader(source, Optional.empty()).next())
                            .board());
            for (Edges edges : List.of(Edges.WALLED, Edges.WRAPPED)) {
                if (follows(file, first.finite(edges))
                        || (!rule.isLife() && follows(file, first.finite(edges).withRule(rule)))) {
                    return true;
                }
            }
            return false;
        } catch (Refusal noHistory) {
            return Files.size(file) == 0;
        }
    }

    private static boolean follows(Path file, Board first) throws IOException {
        try (InputStream stored = Files.newInputStream(file)) {
            Board board = first;
            for (long number = 0; ; number++, board = board.advance(1)) {
                var text = new StringWriter();
                generation(number, board, text);
                byte[] right = text.toString().getBytes(UTF_8);
                byte[] found = stored.readNBytes(right.length);
                if (!Arrays.equals(found, right)) {
                    return found.length == 0;
                }
            }
        }
    }

    /** It is the same in every language. */
    static String label(long number) {
        return "Geração " + number + ":\n";
    }

    /** One entry of a history. */
    public static void generation(long number, Board board, Writer out) throws IOException {
        out.write(label(number));
        BoardWriter.digits(board, out);
        out.write('\n');
    }

    /** The exercise's boards are square, so one tall block is several that were written with nothing between. */
    static List<Board> parted(List<Board> run) {
        Board tall = run.get(0);
        int side = tall.width();
        if (run.size() > 1 || side < HistoryTask.LEAST_SIDE || tall.height() % side != 0 || tall.height() == side) {
            return run;
        }
        return IntStream.range(0, tall.height() / side)
                .mapToObj(i -> Grid.of(tall).rows(i * side, side).board())
                .toList();
    }

    /** A run that was appended with no label shows itself by a leap back to the first board. Some mistakes come back sooner. */
    static List<Board> lastLap(List<Board> run) {
        Board first = run.get(0);
        int[] returns = IntStream.range(1, run.size() - 1)
                .filter(i -> run.get(i).hasSameCells(first))
                .toArray();
        if (returns.length == 0
                || returns[0] < SHORTEST_LAP
                || first.population().signum() == 0) {
            return run;
        }
        int last = returns[returns.length - 1];
        return run.get(last - 1).advance(1).hasSameCells(first) ? run : run.subList(last, run.size());
    }
}
