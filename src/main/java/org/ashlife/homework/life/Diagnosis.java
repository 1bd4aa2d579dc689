package org.ashlife.homework.life;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ashlife.base.Words;
import org.ashlife.homework.exercise.Finding;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.rule.LifeLike;
import org.jspecify.annotations.Nullable;

/**
 * Gathers what one program wrote, and finds the mistakes that explain all of it: a suspect is run on the same boards,
 * and is cleared by the first cell that it gets otherwise. Right answers clear suspects too. They wait until there is a
 * wrong one, so that a right program costs next to nothing.
 */
public final class Diagnosis {
    /** Steps are kept, for later and for a hint, up to either limit. */
    private static final int KEPT_STEPS = 2000;

    private static final long KEPT_CELLS = 1 << 22;

    /** How many cells may be computed to try the forms of one learnt mistake on a leap. */
    private static final double WORK = 1e8;

    private record Landing(Leap leap, Board given) {
        boolean isRight() {
            return leap.right().hasSameCells(given);
        }
    }

    private final List<Mistake.Suspect> listed;
    private final List<Mistake.Suspect> suspects;
    private final LifeLike rule;
    private final Edges edges;
    private final RuleEvidence rules;
    private final Neighbourhoods neighbourhoods = new Neighbourhoods();
    private final List<Step> kept = new ArrayList<>();
    private final List<Landing> landings = new ArrayList<>();
    private long keptCells;
    private boolean wrong;

    private @Nullable List<Mistake.Suspect> fitting;

    private Diagnosis(List<Mistake.Suspect> listed, LifeLike rule, Edges edges) {
        this.listed = listed;
        this.rule = rule;
        this.edges = edges;
        suspects = new ArrayList<>(listed);
        rules = new RuleEvidence(rule);
    }

    public static Diagnosis ofHistories(LifeLike rule, Edges edges) {
        return new Diagnosis(Mistake.inHistories(rule, edges), rule, edges);
    }

    public static Diagnosis ofLeaps(LifeLike rule, Edges edges) {
        return new Diagnosis(Mistake.inLeaps(rule, edges), rule, edges);
    }

    /** Takes the boards of one run, and gives the moment just after its first wrong one. */
    public Optional<Past> addRun(Iterator<Board> boards, Runnable atFirstWrong) {
        Optional<Past> firstWrong = Optional.empty();
        for (Past past = Past.start(boards.next()); boards.hasNext(); ) {
            Board given = boards.next();
            boolean right = add(new Step(boards.hasNext() ? past : past.asLast(), given));
            past = past.then(given);
            if (!right && firstWrong.isEmpty()) {
                firstWrong = Optional.of(past);
                atFirstWrong.run();
            }
        }
        return firstWrong;
    }

    private boolean add(Step step) {
        boolean right = step.past().right().hasSameCells(step.given());
        fitting = null;
        rules.learn(step.past().before(), step.given(), right);
        if (!right || wrong) {
            examine(step);
        }
        if (!right && !wrong) {
            wrong = true;
            kept.forEach(this::examine);
        }
        keep(step);
        return right;
    }

    /** Takes the last board of a leap, and says whether it is right. */
    public boolean add(Leap leap, Board given) {
        var landing = new Landing(leap, given);
        Board start = leap.start();
        fitting = null;
        landings.add(landing);
        wrong |= !landing.isRight();
        if (leap.generations() == 1 && given.height() == start.height() && given.width() == start.width()) {
            rules.learn(start, given, landing.isRight());
            neighbourhoods.learn(start, given);
            keep(new Step(Past.start(start), given));
        }
        return landing.isRight();
    }

    public boolean isWrong() {
        return wrong;
    }

    public Finding finding() {
        if (!wrong) {
            return Finding.NONE;
        }
        Map<Mistake, List<Mistake.Suspect>> forms = fitting().stream()
                .collect(Collectors.groupingBy(Mistake.Suspect::mistake, TreeMap::new, Collectors.toList()));
        if (forms.isEmpty()) {
            boolean cutShort = !landings.isEmpty() && landings.get(0).leap.work() * listed.size() > 5 * WORK;
            return Finding.hint(cutShort ? Words.of("hint.tooLarge") : Hints.about(kept, listed));
        }
        return Finding.of(forms.values().stream()
                .map(same -> same.get(0)
                        .mistake()
                        .cause()
                        .with(same.size() == 1 ? same.get(0).program().detail() : Words.NONE))
                .toList());
    }

    /** The program that the evidence shows, if only one mistake fits. */
    public Optional<Program> likelyProgram() {
        List<Mistake.Suspect> left = wrong ? fitting() : List.of();
        return left.stream()
                .findFirst()
                .filter(first -> left.stream().allMatch(other -> other.mistake() == first.mistake()))
                .map(Mistake.Suspect::program);
    }

    private void keep(Step step) {
        if (kept.size() < KEPT_STEPS && keptCells + step.past().area() <= KEPT_CELLS) {
            kept.add(step);
            keptCells += step.past().area();
        }
    }

    private void examine(Step step) {
        Board before = step.past().before();
        suspects.removeIf(suspect -> !suspect.program().gives(step.past(), step.given()));

        if (neighbourhoods.decideAlone()) {
            neighbourhoods.learn(before, step.given());
        }
    }

    private List<Mistake.Suspect> fitting() {
        if (fitting == null) {
            landings.sort(Comparator.comparing(Landing::isRight).thenComparing(landing -> landing.leap.work()));
            Stream<Mistake.Suspect> miscounts = Stream.of(rule)
                    .filter(unused -> edges == Edges.WALLED)
                    .flatMap(neighbourhoods::miscounts)
                    .map(Mistake.NEIGHBOURS::as);
            List<Mistake.Suspect> found = Stream.concat(landed(suspects.stream(), 5 * WORK), landed(miscounts, WORK))
                    .toList();
            Stream<Mistake.Suspect> otherRules = rules.followers().map(Mistake.RULE::as);
            fitting = found.isEmpty() ? otherRules.filter(this::lands).limit(1).toList() : found;
        }
        return fitting;
    }

    /** The first of them that there is time for, as far as they give every leap's answer. */
    private Stream<Mistake.Suspect> landed(Stream<Mistake.Suspect> some, double work) {
        return landings.isEmpty()
                ? some
                : some.limit((long) (work / Math.max(1, landings.get(0).leap.work())))
                        .filter(this::lands);
    }

    private boolean lands(Mistake.Suspect suspect) {
        return landings.stream()
                .allMatch(landing -> landing.leap.work() <= WORK
                        && landing.leap.answerOf(suspect.program()).hasSameCells(landing.given));
    }
}
