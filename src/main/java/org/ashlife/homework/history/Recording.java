package org.ashlife.homework.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ashlife.base.Source;
import org.ashlife.homework.exercise.Comparison;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Review;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.World;
import org.ashlife.life.format.BoardReader;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.world.reading.Symbols;

/** One run of a stored history, exactly as stored, and what the examiner makes of it. */
public record Recording(List<Board> boards, Review review) {
    private static Recording of(List<Board> boards) {
        var examiner = new HistoryExaminer(
                LifeLike.required(boards.get(0).rule()), boards.get(0).edges());
        Problem unknown = Problem.unknown(Exercise.of(new HistoryTask()));
        var answer = new HistoryTask.Boards(boards, Optional.empty());
        examiner.examine(unknown, answer);
        return new Recording(boards, examiner.review(unknown, answer));
    }

    /** The runs of a file, checked against walled Life. */
    public static List<Recording> read(Source source, Optional<Symbols> cells) {
        List<List<Board>> runs = new ArrayList<>();
        var reader = new BoardReader(source, cells);
        for (BoardReader.Stored stored = reader.next(); stored != null; stored = reader.next()) {
            if (stored.startsRun()) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(stored.board());
        }
        return runs.stream().map(Recording::of).toList();
    }

    /** The same boards, checked against another rule or other edges. */
    public Recording under(LifeLike rule, Edges edges) {
        return of(
                boards.stream().map(board -> board.finite(edges).withRule(rule)).toList());
    }

    public Board board(long generation) {
        return boards.get((int) Math.min(generation, boards.size() - 1));
    }

    public int length() {
        return boards.size();
    }

    /** A generation beside the right one, if it is wrong. */
    public Optional<Comparison> wrongStep(long generation) {
        return Optional.of((int) generation).filter(review.wrong()::contains).map(review.comparisons()::get);
    }

    /** Alive where a generation is wrong. */
    public Optional<World> wrongCells(long generation) {
        return Optional.of(generation)
                .filter(number -> review.wrong().contains(number.intValue()))
                .map(number -> board(number - 1).advance(1).differences(board(number)));
    }
}
