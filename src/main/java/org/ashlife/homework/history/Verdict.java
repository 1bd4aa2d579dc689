package org.ashlife.homework.history;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.ashlife.homework.exercise.Review;
import org.ashlife.homework.life.Past;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.format.BoardReader;
import org.ashlife.life.rule.LifeLike;
import org.jspecify.annotations.Nullable;

/**
 * What the examiner finds in every run of a file, which may be of any length.
 *
 * @param fault the first, in full
 */
public record Verdict(List<RunSummary> runs, Optional<Fault> fault) {
    /** Generations count from the first board of their run. {@code wrongFrom} is empty if it is right. */
    public record RunSummary(long line, long boards, OptionalLong wrongFrom) {}

    /** A wrong board, and what its run says about the program. Runs count from 1. */
    public record Fault(int run, long line, Review review) {}

    public static Verdict check(BoardReader reader, LifeLike rule, Edges edges) {
        List<RunSummary> runs = new ArrayList<>();
        Optional<Fault> first = Optional.empty();
        for (BoardReader.Stored start = reader.next(); start != null; ) {
            var run =
                    new RunOfBoards(reader, start, board -> board.finite(edges).withRule(rule));
            var examiner = new HistoryExaminer(rule, edges);
            var wrongLine = new AtomicLong();
            Optional<Past> wrong = examiner.follow(run, () -> wrongLine.set(run.line));
            runs.add(new RunSummary(
                    start.line(),
                    run.count,
                    wrong.stream().mapToLong(past -> past.generation() - 1).findAny()));
            first = first.or(() -> wrong.map(past -> new Fault(runs.size(), wrongLine.get(), examiner.review(past))));
            start = run.ahead;
        }
        return new Verdict(runs, first);
    }

    public long boards() {
        return runs.stream().mapToLong(RunSummary::boards).sum();
    }

    public boolean hasSteps() {
        return boards() > runs.size();
    }

    /** The first board that is a run to itself. Nothing was checked of it, and it may be a step that was misread. */
    public Optional<RunSummary> loneBoard() {
        return runs.stream().filter(run -> run.boards() == 1).findFirst();
    }

    private static final class RunOfBoards implements Iterator<Board> {
        private final BoardReader reader;
        private final UnaryOperator<Board> framing;
        private BoardReader.@Nullable Stored ahead;
        private long count;
        private long line;

        RunOfBoards(BoardReader reader, BoardReader.Stored first, UnaryOperator<Board> framing) {
            this.reader = reader;
            this.framing = framing;
            ahead = first;
        }

        @Override
        public boolean hasNext() {
            return ahead != null && (count == 0 || !ahead.startsRun());
        }

        @Override
        public Board next() {
            BoardReader.Stored stored = requireNonNull(ahead);
            ahead = reader.next();
            count++;
            line = stored.line();
            return framing.apply(stored.board());
        }
    }
}
