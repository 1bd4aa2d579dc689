package org.ashlife.homework.reports;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.base.Content;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.GridPicture;
import org.ashlife.life.Edges;
import org.ashlife.life.Marks;
import org.ashlife.life.Pieces;
import org.ashlife.life.World;
import org.ashlife.life.engine.AgainstBackground;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;

/** A page with a starting grid and blank ones to fill in by hand, and a second page with the answers. */
public final class Worksheet {
    static final int MOST_STEPS = 11;
    private static final int LONGEST_SIDE = 30;

    /** The width of the printed page, in pixels. */
    private static final int PAGE = 680;

    public enum Part {
        BOTH,
        QUESTIONS,
        ANSWERS
    }

    record Question(String text, String answer) {}

    record Values(
            boolean hasBlanks,
            boolean hasAnswers,
            String rules,
            List<Page.Figure> blanks,
            List<Question> questions,
            Words answersTitle,
            List<Page.Figure> answers) {}

    private final String rules;
    private final List<Grid> steps;
    private final IntFunction<String> caption;
    private final List<Question> questions;

    private Worksheet(String rules, List<Grid> steps, IntFunction<String> caption, List<Question> questions) {
        this.rules = rules;
        this.steps = steps;
        this.caption = caption;
        this.questions = questions;
    }

    /** A pattern on the plane gets a grid with room for all its generations. */
    public static Worksheet of(World drawn, int count) {
        World start = Marks.removedIfIdle(drawn);

        if (!start.hasPlainEdges() || start.law() instanceof AgainstBackground) {
            throw Refusal.of("edges.plainOnly");
        }
        LifeLike.required(start.rule());
        check(start.content(), count);
        List<World> worlds = Stream.iterate(start, world -> world.advance(1))
                .limit(count + 1)
                .toList();
        Region lived =
                worlds.stream().map(World::liveBounds).reduce(Region::union).orElseThrow();
        Region part = start.isFinite() ? start.extent() : lived.grown(1);
        check(part, count);
        String rules =
                (start.rule().isLife() ? Messages.get("worksheet.life") : Messages.get("worksheet.rule", start.rule()))
                        + " " + Messages.get(start.edges() == Edges.WRAPPED ? "worksheet.wrapped" : "worksheet.walled");
        List<Grid> grids =
                worlds.stream().map(world -> Grid.of(Pieces.drawn(world, part))).toList();
        return new Worksheet(rules, grids, step -> Messages.get("compare.generation", step), List.of());
    }

    /** {@code firstDay} is what the first map is called. The answers are numbers of days, so it leaves them alone. */
    public static Worksheet of(Scenario map, int count, int firstDay) {
        check(map.extent(), count);
        if (!map.winds().isEmpty()
                || !map.eruptions().isEmpty()
                || map.cloud().isEmpty()
                || map.schedule().hoursPerStep() != 24) {
            throw Refusal.of("worksheet.plainOnly");
        }
        var forecast = new Forecast(map);
        List<Question> questions = map.airports().isEmpty()
                ? List.of()
                : List.of(
                        new Question(Messages.get("worksheet.first"), Messages.number(forecast.firstAirport())),
                        new Question(Messages.get("worksheet.last"), Messages.number(forecast.allAirports())));
        List<Grid> days = IntStream.rangeClosed(0, count)
                .mapToObj(day -> Grid.of(map).under(forecast, day))
                .toList();
        return new Worksheet(
                Messages.get("worksheet.ash"), days, step -> Messages.get("compare.day", firstDay + step), questions);
    }

    public Content page(String title, int countFrom, Part part) {

        Grid start = steps.get(0);
        var blank = new Grid(
                start.height(),
                start.width(),
                (row, column) ->
                        start.at(row, column) == Grid.Square.AIRPORT ? Grid.Square.AIRPORT : Grid.Square.EMPTY);
        List<Page.Figure> blanks = grids(step -> step == 0 ? start : blank, countFrom);
        Words answersTitle = Words.of("worksheet.answers", title);
        return Page.of(
                "worksheet",
                part == Part.ANSWERS ? answersTitle.toString() : title,
                new Values(
                        part != Part.ANSWERS,
                        part != Part.QUESTIONS,
                        rules,
                        blanks,
                        questions,
                        answersTitle,
                        grids(steps::get, countFrom)));
    }

    /** As large as lets them all fit one sheet, but never too small to write in. */
    private List<Page.Figure> grids(IntFunction<Grid> grid, int countFrom) {
        Grid start = steps.get(0);
        double size = IntStream.rangeClosed(1, 3)
                .mapToDouble(across -> Math.min(
                        ((double) PAGE / across - 46) / start.width(),
                        (PAGE / Math.ceil((double) steps.size() / across) - 56) / start.height()))
                .max()
                .orElseThrow();
        var picture =
                new GridPicture(start.extent(), Math.floor(Math.max(13, Math.min(36, size))), Theme.LIGHT, countFrom);
        return IntStream.range(0, steps.size())
                .mapToObj(step -> Page.figure(caption.apply(step), picture, pen -> picture.draw(pen, grid.apply(step))))
                .toList();
    }

    /** Refuses a grid, or a number of steps, that would not fit the page. */
    public static void check(Region part, int count) {
        if (Math.max(part.width(), part.height()) > LONGEST_SIDE) {
            throw Refusal.of("limit.worksheetSide", LONGEST_SIDE, part.height(), part.width());
        }
        if (count < 1 || count > MOST_STEPS || part.isEmpty()) {
            throw Refusal.of("limit.worksheet", MOST_STEPS, LONGEST_SIDE);
        }
    }
}
