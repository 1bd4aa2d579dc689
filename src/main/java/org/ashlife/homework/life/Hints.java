package org.ashlife.homework.life;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.ashlife.base.Words;
import org.ashlife.homework.exercise.Cause;
import org.ashlife.life.Board;

/** Looks for what nine in ten of the wrong cells have in common, where no listed mistake explains them all. */
final class Hints {
    private record WrongCell(Board before, int row, int column) {
        /** Its state and its count of neighbours, as one number. */
        int situation() {
            return 2 * before.neighbours(before.cell(row, column)) + (before.isAliveAt(row, column) ? 1 : 0);
        }
    }

    private final List<Step> steps;
    private final List<WrongCell> wrong = new ArrayList<>();

    /** A board that is written twice is a fault of its own, and would drown the rest. */
    private Hints(List<Step> all) {
        steps = all.stream()
                .filter(step -> !step.repeats() || Programs.RIGHT.gives(step.past(), step.given()))
                .toList();
        for (Step step : steps) {
            Board differences = step.past().right().differences(step.given());
            for (int i = 0; i < step.past().area(); i++) {
                if (differences.isAliveAt(i / differences.width(), i % differences.width())) {
                    wrong.add(new WrongCell(step.past().before(), i / differences.width(), i % differences.width()));
                }
            }
        }
    }

    static Words about(List<Step> steps, List<Mistake.Suspect> suspects) {
        var hints = new Hints(steps);
        Words none = Words.of("hint.none");
        return hints.wrong.isEmpty()
                ? none
                : hints.nearly(suspects)
                        .or(hints::edge)
                        .or(hints::situation)
                        .or(hints::carried)
                        .orElse(none);
    }

    private Optional<Words> nearly(List<Mistake.Suspect> suspects) {
        Optional<Cause> best = Optional.empty();
        long fewest = Long.MAX_VALUE;
        for (Mistake.Suspect suspect : suspects) {
            long misses = misses(suspect.program());
            if (misses < fewest) {
                fewest = misses;
                best = Optional.of(suspect.mistake().cause());
            }
        }
        return best.map(
                cause -> Words.of("hint.nearly", Words.of(cause.key()), cause.code(), Words.of(cause.key() + ".fix")));
    }

    /** How many cells the program gets otherwise, or the largest number if it is not even near. */
    private long misses(Program program) {
        long[] missed = new long[2];
        for (Step step : steps) {
            Board given = step.given();
            Board right = step.past().right();
            Cells next = program.next(step.past(), given::isAliveAt);
            for (int i = 0; i < step.past().area(); i++) {
                int row = i / given.width();
                int column = i % given.width();
                boolean alive = given.isAliveAt(row, column);
                if (next.isAliveAt(row, column) != alive
                        && 10 * ++missed[alive == right.isAliveAt(row, column) ? 0 : 1] > wrong.size()) {
                    return Long.MAX_VALUE;
                }
            }
        }
        return missed[0] + missed[1];
    }

    private Optional<Words> edge() {
        boolean hasInside = wrong.stream().anyMatch(cell -> Math.min(cell.before.height(), cell.before.width()) > 2);
        return ifMost(
                cell -> hasInside && EdgeProgram.depth(cell.before, cell.row, cell.column) == 0, Words.of("hint.edge"));
    }

    private Optional<Words> situation() {
        int commonest = Collections.max(
                        wrong.stream()
                                .collect(Collectors.groupingBy(WrongCell::situation, Collectors.counting()))
                                .entrySet(),
                        Map.Entry.comparingByValue())
                .getKey();
        return ifMost(
                cell -> wrong.size() > 1 && cell.situation() == commonest,
                Words.of(commonest % 2 == 1 ? "hint.liveCount" : "hint.deadCount", commonest / 2));
    }

    private Optional<Words> carried() {
        var met = new Neighbourhoods();
        steps.forEach(step -> met.learn(step.past().before(), step.given()));
        return ifMost(cell -> met.gaveBoth(cell.before.neighbourhood(cell.row, cell.column)), Words.of("hint.carried"));
    }

    private Optional<Words> ifMost(Predicate<WrongCell> test, Words hint) {
        return 10 * wrong.stream().filter(test).count() >= 9L * wrong.size() ? Optional.of(hint) : Optional.empty();
    }
}
