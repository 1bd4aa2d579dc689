package org.ashlife.homework.life;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.ashlife.homework.exercise.Cause;
import org.ashlife.homework.exercise.Finding;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.format.BoardReader;
import org.ashlife.life.rule.LifeLike;

/**
 * What checking a whole file found.
 *
 * @param fault the first, in full
 */
public record Verdict(List<RunSummary> runs, Optional<Fault> fault) {
    /** The CSV names the first of these that explains the wrong steps, whatever the right ones say. */
    private static final List<Mistake> FIRST_NAMED =
            List.of(Mistake.UNCHANGED, Mistake.TORUS, Mistake.IN_PLACE, Mistake.FROZEN_BORDER);

    /** Generations count from the first board of their run. {@code wrongFrom} is empty if it is right. */
    public record RunSummary(long line, long boards, OptionalLong wrongFrom) {}

    /**
     * A wrong board, and what its run says about the program. Runs count from 1.
     *
     * @param cause the one that a CSV names, or nothing
     */
    public record Fault(int run, long generation, long line, WrongStep step, Finding finding, String cause) {}

    /** Checks the boards pair by pair as they are read, so a history may be of any length. */
    public static Verdict check(BoardReader reader, LifeLike rule, Edges edges) {
        List<RunSummary> runs = new ArrayList<>();
        Optional<Fault> first = Optional.empty();
        for (BoardReader.Stored next = reader.next(); next != null; ) {
            long line = next.line();
            var diagnosis = Diagnosis.ofHistories();
            List<Mistake> named = new ArrayList<>(FIRST_NAMED);
            Fault found = null;
            Past past = Past.start(next.board().finite(edges).withRule(rule));
            for (next = reader.next(); next != null && !next.startsRun(); ) {
                BoardReader.Stored stored = next;
                Board given = stored.board().finite(edges).withRule(rule);
                next = reader.next();
                Past now = next == null || next.startsRun() ? past.asLast() : past;
                // Only the first wrong run is diagnosed. Of a later one, the first wrong step is enough.
                Optional<WrongStep> wrong = first.isEmpty()
                        ? diagnosis.add(now, given)
                        : found == null ? WrongStep.between(now.before(), given) : Optional.empty();
                if (wrong.isPresent()) {
                    named.removeIf(mistake -> !mistake.programs.get(0).gives(now, given));
                    found = found != null
                            ? found
                            : new Fault(
                                    runs.size() + 1, now.generation(), stored.line(), wrong.get(), Finding.NONE, "");
                }
                past = now.then(given);
            }
            runs.add(new RunSummary(
                    line, past.generation(), found == null ? OptionalLong.empty() : OptionalLong.of(found.generation)));
            if (first.isEmpty() && found != null) {
                first = Optional.of(explained(found, diagnosis, named));
            }
        }
        return new Verdict(runs, first);
    }

    private static Fault explained(Fault found, Diagnosis diagnosis, List<Mistake> named) {
        Finding finding = diagnosis.finding();
        String cause = named.stream()
                .findFirst()
                .map(Cause::codeOf)
                .or(() -> diagnosis.rule().map(rule -> "rule " + rule))
                .or(() -> finding.causes().stream().findFirst().map(Cause::code))
                .orElse("");
        return new Fault(found.run, found.generation, found.line, found.step, finding, cause);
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
}
