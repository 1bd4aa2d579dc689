package org.ashlife.homework.life;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import org.ashlife.base.Source;
import org.ashlife.homework.exercise.Finding;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.World;
import org.ashlife.life.format.BoardReader;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.world.reading.Symbols;
import org.ashlife.world.timeline.Replay;
import org.ashlife.world.timeline.Simulation;

/** One run of a stored history, exactly as stored, with the generations that break the rule. */
public final class Recording {

    private final List<Board> boards;
    private final NavigableMap<Integer, WrongStep> wrong;
    private final Finding finding;
    private final Optional<Program> likelyProgram;

    private Recording(List<Board> boards) {
        this.boards = boards;

        var diagnosis = Diagnosis.ofHistories();
        wrong = diagnosis.addRun(boards);
        finding = diagnosis.finding();
        likelyProgram = diagnosis.likelyProgram();
    }

    /** The runs of a file, checked against walled Life. */
    public static List<Recording> read(Source source) {
        return read(source, Optional.empty());
    }

    public static List<Recording> read(Source source, Optional<Symbols> cells) {
        List<List<Board>> runs = new ArrayList<>();
        var reader = new BoardReader(source, cells);
        for (BoardReader.Stored stored = reader.next(); stored != null; stored = reader.next()) {
            if (stored.startsRun()) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(stored.board());
        }
        return runs.stream().map(Recording::new).toList();
    }

    /** The same boards, checked against another rule or other edges. */
    public Recording under(LifeLike rule, Edges edges) {
        return new Recording(
                boards.stream().map(board -> board.finite(edges).withRule(rule)).toList());
    }

    public Board board(long generation) {
        return boards.get((int) Math.min(generation, boards.size() - 1));
    }

    public Optional<WrongStep> wrongStep(long generation) {
        return Optional.ofNullable(wrong.get((int) generation));
    }

    public Simulation<World> replay() {
        return new Replay<World>(boards, world -> world.population().doubleValue());
    }

    public int length() {
        return boards.size();
    }

    public NavigableSet<Integer> wrongGenerations() {
        return Collections.unmodifiableNavigableSet(wrong.navigableKeySet());
    }

    public Finding finding() {
        return finding;
    }

    public Optional<Program> likelyProgram() {
        return likelyProgram;
    }

    public List<Board> boards() {
        return Collections.unmodifiableList(boards);
    }
}
