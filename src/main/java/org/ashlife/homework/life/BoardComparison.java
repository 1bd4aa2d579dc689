package org.ashlife.homework.life;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.ashlife.base.Messages;
import org.ashlife.homework.exercise.Comparison;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.life.Board;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;

/** A board of Life that a program wrote, beside the right one. */
public final class BoardComparison implements Comparison {
    private enum Kind {
        /** The first board of a history, which should equal the input. */
        START,
        STEP,
        /** A judge's answer. The board before it is the right one, since the program's own is not known. */
        LEAP
    }

    private final Kind kind;
    private final long generation;
    private final Board before;
    private final Board given;
    private final Board right;
    private final Optional<Program> likely;

    private BoardComparison(Kind kind, long generation, Board before, Board given, Optional<Program> likely) {
        this.kind = kind;
        this.generation = generation;
        this.before = before;
        this.given = given;
        this.likely = likely;
        right = kind == Kind.START ? before : before.advance(1);
    }

    private static Comparison ofStart(Board input, Board given) {
        return new BoardComparison(Kind.START, 0, input, given, Optional.empty());
    }

    public static Comparison ofStep(long generation, Board before, Board given, Optional<Program> likely) {
        return new BoardComparison(Kind.STEP, generation, before, given, likely);
    }

    public static Comparison ofLeap(Leap leap, Board given, Optional<Program> likely) {
        long last = leap.generations();
        return last == 0
                ? ofStart(leap.start(), given)
                : new BoardComparison(
                        last == 1 ? Kind.STEP : Kind.LEAP, last, leap.start().advance(last - 1), given, likely);
    }

    /** One for each board of a run, made when asked for. */
    public static List<Comparison> ofRun(Board input, List<Board> boards, Optional<Program> likely) {
        return Comparison.madeWhenAsked(
                boards.size(),
                generation -> generation == 0
                        ? ofStart(input, boards.get(0))
                        : ofStep(generation, boards.get(generation - 1), boards.get(generation), likely));
    }

    @Override
    public Grid grid(Side side) {
        return Grid.of(side == Side.BEFORE ? before : side == Side.THEIRS ? given : right);
    }

    @Override
    public String title(Side side) {
        return switch (side) {
            case BEFORE ->
                kind == Kind.START
                        ? Messages.get("compare.input")
                        : Messages.get(
                                kind == Kind.LEAP ? "compare.rightGeneration" : "compare.generation", generation - 1);
            case THEIRS -> Messages.get("compare.theirGeneration", generation);
            case RIGHT -> Messages.get("compare.rightGeneration", generation);
        };
    }

    @Override
    public long number() {
        return generation;
    }

    @Override
    public boolean isRight() {
        return right.hasSameCells(given);
    }

    @Override
    public boolean isWrong(Cell cell) {
        return hasRightSize() && isAlive(right, cell) != isAlive(given, cell);
    }

    @Override
    public Cell focus() {
        if (!hasRightSize() || isRight()) {
            return new Cell(right.width() / 2, right.height() / 2);
        }
        Board wrong = right.differences(given);
        int row = (int) (wrong.liveBounds().y() - wrong.extent().y());
        return new Cell(
                IntStream.range(0, wrong.width())
                        .filter(column -> wrong.isAliveAt(row, column))
                        .findFirst()
                        .orElseThrow(),
                row);
    }

    @Override
    public String summary() {
        if (!hasRightSize()) {
            return Messages.get("compare.size", given.height(), given.width(), right.height(), right.width());
        }
        return isRight()
                ? Messages.get("compare.generationRight", generation)
                : Messages.get(
                        "compare.generationWrong",
                        generation,
                        right.differences(given).population(),
                        (long) right.height() * right.width());
    }

    @Override
    public String explain(Cell cell, int countFrom) {
        String place = Comparison.place(cell, countFrom);
        boolean alive = isAlive(right, cell);
        if (kind == Kind.START) {
            return Messages.get(isWrong(cell) ? "explain.startWrong" : "explain.start", place, alive ? 1 : 0);
        }
        String fate = isAlive(before, cell) ? alive ? "survive" : "die" : alive ? "beBorn" : "stayDead";
        String should = Messages.get("explain." + fate, place, label(cell).orElse(0));
        if (!isWrong(cell)) {
            return should;
        }
        List<String> extra = alsoCounted(cell).stream()
                .filter(other -> isAlive(before, other))
                .map(other -> other.equals(cell) ? Messages.get("explain.itself") : Comparison.place(other, countFrom))
                .distinct()
                .toList();
        return should + " " + Messages.get("explain.but", alive ? 0 : 1)
                + (kind == Kind.LEAP ? " " + Messages.get("explain.earlier") : "")
                + (extra.isEmpty() ? "" : " " + Messages.get("explain.asIf", String.join("; ", extra)));
    }

    @Override
    public String key() {
        return Messages.get(kind == Kind.START ? "compare.key.start" : "compare.key.life");
    }

    @Override
    public OptionalInt label(Cell cell) {
        return kind == Kind.START
                ? OptionalInt.empty()
                : OptionalInt.of(before.neighbours(before.cell((int) cell.y(), (int) cell.x())));
    }

    @Override
    public List<Cell> neighbours(Cell cell) {
        Region extent = before.extent();
        return kind == Kind.START
                ? List.of()
                : before.around(before.cell((int) cell.y(), (int) cell.x())).stream()
                        .filter(extent::contains)
                        .map(other -> other.moved(-extent.x(), -extent.y()))
                        .toList();
    }

    @Override
    public List<Cell> alsoCounted(Cell cell) {
        return likely.filter(program -> kind == Kind.STEP)
                .map(program -> program.alsoCounted(before, cell))
                .orElse(List.of());
    }

    private boolean hasRightSize() {
        return given.height() == right.height() && given.width() == right.width();
    }

    private static boolean isAlive(Board board, Cell cell) {
        return board.isAlive(board.cell((int) cell.y(), (int) cell.x()));
    }
}
