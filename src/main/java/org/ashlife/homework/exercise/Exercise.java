package org.ashlife.homework.exercise;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.ash.puzzle.Wind;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.Table;
import org.ashlife.base.Typed;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.RuleSpec;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.world.reading.Symbols;

/**
 * What a teacher has set: a task, and what is stated about it. Each field is kept as it was typed, so that a file, an
 * option and a form all say it in one way. What is not stated takes its usual value, or is learnt from the class.
 *
 * @param isWritten whether it comes from a file, and so students have been told how their input is spelled
 */
public record Exercise(Task<?> task, Map<Field, String> stated, boolean isWritten) {

    /** Python has so many times the limit for an input that is much work. */
    public static final int PYTHON_TIMES = 10;

    private static final int MOST_TESTS = 999;
    private static final int MOST_SECONDS = 600;
    private static final int MOST_POINTS = 10_000;
    private static final Pattern PATH = Pattern.compile("(\\.\\./)?([\\w][\\w .-]{0,60}/){0,4}[\\w][\\w .-]{0,60}");

    public enum Field {
        TITLE,
        RULE,
        EDGES,
        CELLS,
        CLOUD,
        WINDS,
        INPUT_FILE,
        OUTPUT_FILE,
        GENERATIONS,
        INPUT,
        TESTS,
        SECONDS,
        POINTS,
        SEED;

        private static final Set<Field> OF_EVERY_TASK = EnumSet.of(TITLE, INPUT, TESTS, SECONDS, POINTS, SEED);

        /** As a file spells it. */
        public String key() {
            return name().toLowerCase(Locale.ROOT).replace("_f", "F");
        }

        public boolean appliesTo(Task<?> task) {
            return OF_EVERY_TASK.contains(this) || task.fields().contains(this);
        }
    }

    /** A task as it is built in. */
    public static Exercise of(Task<?> task) {
        return new Exercise(task, Map.of(), false);
    }

    /** Refuses a value that cannot be used. An empty one unsays the field. */
    public Exercise with(Field field, String typed) {
        Map<Field, String> fields = new EnumMap<>(Field.class);
        fields.putAll(stated);
        fields.remove(field);
        if (!(field == Field.CELLS ? typed.isEmpty() : typed.isBlank())) {
            if (!field.appliesTo(task)) {
                throw Refusal.of("exercise.notOfTask", field.key(), task.name());
            }
            fields.put(field, field == Field.CELLS || field == Field.INPUT ? typed : typed.strip());
        }
        var changed = new Exercise(task, Collections.unmodifiableMap(fields), isWritten);
        var unused = changed.value(field);
        return changed;
    }

    /** Takes a value only where none is stated. */
    public Exercise orWith(Field field, Object value) {
        return states(field) ? this : with(field, value.toString());
    }

    public boolean states(Field field) {
        return stated.containsKey(field);
    }

    public Optional<String> text(Field field) {
        return Optional.ofNullable(stated.get(field));
    }

    private Object value(Field field) {
        return switch (field) {
            case TITLE, INPUT -> text(field);
            case RULE, EDGES -> List.of(rule(), edges());
            case CELLS -> cells();
            case CLOUD -> cloud();
            case WINDS -> winds();
            case INPUT_FILE -> inputFile();
            case OUTPUT_FILE -> outputFile();
            case GENERATIONS -> generations();
            case TESTS -> tests();
            case SECONDS -> limit();
            case POINTS -> points();
            case SEED -> seed();
        };
    }

    public String title() {
        return text(Field.TITLE).orElseGet(() -> Messages.get("exercise.title." + task.name()));
    }

    public LifeLike rule() {
        return text(Field.RULE)
                .map(typed -> LifeLike.required(RuleSpec.parse(typed).rule().withoutMarks()))
                .orElse(LifeLike.LIFE);
    }

    /** A rule's suffix, as in {@code B3/S23:T10,10}, states the edges too. */
    public Optional<Edges> statedEdges() {
        Optional<Edges> ofRule = text(Field.RULE).flatMap(RuleSpec::topologyIn).map(Edges::plain);
        return text(Field.EDGES)
                .map(typed -> switch (typed.toLowerCase(Locale.ROOT)) {
                    case "walled" -> Edges.WALLED;
                    case "wrapped" -> Edges.WRAPPED;
                    default -> throw Refusal.of("exercise.badEdges", typed);
                })
                .or(() -> ofRule);
    }

    public Edges edges() {
        return statedEdges().orElse(Edges.WALLED);
    }

    /** Puts boards under the rule and within the edges. */
    public UnaryOperator<Board> framing() {
        LifeLike rule = rule();
        Edges edges = edges();
        return board -> board.finite(edges).withRule(rule);
    }

    public Optional<Symbols> cells() {
        return text(Field.CELLS).map(Symbols::of);
    }

    /** How a square is written in an input and in the right answer. A space could not be read back as a cell. */
    public Function<Grid.Square, String> spelling() {
        Symbols pair = Symbols.of(
                text(Field.CELLS).filter(typed -> !typed.contains(" ")).orElse(task.usualCells()));
        Map<Grid.Square, String> signs = new EnumMap<>(Map.of(
                Grid.Square.EMPTY,
                pair.dead(),
                Grid.Square.ALIVE,
                pair.alive(),
                Grid.Square.CLOUD,
                cloud(),
                Grid.Square.AIRPORT,
                "A"));
        return square -> requireNonNull(signs.get(square));
    }

    public String cloud() {
        String symbol = text(Field.CLOUD).orElse("*");
        if (!symbol.matches("[*#]")) {
            throw Refusal.of("try.badCloud");
        }
        return symbol;
    }

    public SortedMap<Double, Wind> winds() {
        List<String> each = text(Field.WINDS)
                .map(typed -> List.of(typed.replaceAll(" *([,@]) *", "$1").split("[\\s;]+")))
                .orElse(List.of());
        SortedMap<Double, Wind> winds = Wind.typed(each);
        if (winds.size() < each.size()) {
            throw Refusal.of("scenario.sameDay");
        }
        // A scenario knows how late a wind may come.
        return each.isEmpty() ? winds : Scenario.blank(1, 1).withWinds(winds).winds();
    }

    public String inputFile() {
        return path(Field.INPUT_FILE, "datasets/input.mps");
    }

    public String outputFile() {
        return path(Field.OUTPUT_FILE, "geracoes.mps");
    }

    /** It is laid in a program's own folder, or in the one above, and must lead nowhere else. */
    private String path(Field field, String usual) {
        String path = text(field).orElse(usual).replace('\\', '/').replaceFirst("^\\./", "");
        if (!PATH.matcher(path).matches()) {
            throw Refusal.of("exercise.badPath", path);
        }
        return path;
    }

    public OptionalLong generations() {
        return text(Field.GENERATIONS).stream()
                .mapToLong(Typed::count)
                .map(Problem::checkGenerations)
                .findAny();
    }

    public int tests() {
        long count = text(Field.TESTS).map(Typed::signedNumber).orElse(20L);
        if (count < 1 || count > MOST_TESTS) {
            throw Refusal.of("limit.cases", MOST_TESTS);
        }
        return (int) count;
    }

    /** The time that a program has for one input. */
    public Duration limit() {
        double seconds = text(Field.SECONDS).map(Typed::decimal).orElse(2.0);
        if (seconds < 0.1 || seconds > MOST_SECONDS) {
            throw Refusal.of("limit.seconds", MOST_SECONDS);
        }
        return Duration.ofMillis(Math.round(1000 * seconds));
    }

    public double points() {
        double points = text(Field.POINTS).map(Typed::decimal).orElse(10.0);
        if (points < 0.01 || points > MOST_POINTS) {
            throw Refusal.of("limit.points", MOST_POINTS);
        }
        return Table.number(points, 2).doubleValue();
    }

    /** The usual one is fixed, so that a program fails on the same input until it is mended. */
    public long seed() {
        try {
            return text(Field.SEED).map(Long::parseLong).orElse(1L);
        } catch (NumberFormatException notWhole) {
            throw Refusal.of("form.notSigned", text(Field.SEED).orElseThrow());
        }
    }

    /** The input that is stated, if there is one. The name is for messages. */
    public Optional<Problem> given(String name) {
        return text(Field.INPUT)
                .map(text -> Source.read(name, text, warning -> {}, source -> task.input(source, this)));
    }

    /** With what its own input states, such as a rule. */
    public Exercise completed() {
        return given(Field.INPUT.key()).map(Problem::exercise).orElse(this);
    }

    public Inputs inputs() {
        return task.inputs(this);
    }

    /** Whether its answers are those of the task as it is built in. */
    public boolean isUsual() {
        return rule().isLife() && edges() == Edges.WALLED && winds().isEmpty();
    }
}
