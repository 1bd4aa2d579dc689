package org.ashlife.homework.life;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.base.Messages;
import org.ashlife.base.Words;
import org.ashlife.life.Board;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.world.Cell;

/** Goes wrong only within two cells of the edge. */
final class EdgeProgram implements Program {
    /** One or more sides of the outer ring. */
    record Sides(Set<Direction> sides) {
        /** The whole ring comes first. */
        static Stream<Sides> all() {
            List<Direction> four = List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);
            return IntStream.iterate(15, mask -> mask > 0, mask -> mask - 1)
                    .mapToObj(mask -> new Sides(four.stream()
                            .filter(side -> (mask >> four.indexOf(side) & 1) != 0)
                            .collect(Collectors.toCollection(() -> EnumSet.noneOf(Direction.class)))));
        }

        boolean contain(int row, int column, int height, int width) {
            return (row == 0 && sides.contains(Direction.UP))
                    || (row == height - 1 && sides.contains(Direction.DOWN))
                    || (column == 0 && sides.contains(Direction.LEFT))
                    || (column == width - 1 && sides.contains(Direction.RIGHT));
        }

        Words words() {
            Stream<Words> names = sides.stream().map(side -> Words.of(Messages.key("side", side)));
            return sides.size() == 4 ? Words.NONE : Words.of("mistake.sides", Words.joined(", ", names.toList()));
        }
    }

    private final Lookup lookup;
    private final Words detail;

    EdgeProgram(Lookup lookup) {
        this(lookup, Words.NONE);
    }

    private EdgeProgram(Lookup lookup, Words detail) {
        this.lookup = lookup;
        this.detail = detail;
    }

    static Program blindTo(Sides sides) {
        return new EdgeProgram(
                (row, column, height, width) -> sides.contain(row, column, height, width)
                        ? Lookup.DEAD
                        : Lookup.WALL.find(row, column, height, width),
                sides.words());
    }

    /** Never computes these sides, so they are kept as they were, or dead. */
    static Program skipping(Sides sides, boolean kept) {
        return new Program() {
            @Override
            public Cells next(Past past, Cells written) {
                Board right = past.right();
                return (row, column) -> sides.contain(row, column, right.height(), right.width())
                        ? kept && past.before().isAliveAt(row, column)
                        : right.isAliveAt(row, column);
            }

            @Override
            public Words detail() {
                return sides.words();
            }
        };
    }

    static int depth(Board board, int row, int column) {
        return Math.min(Math.min(row, board.height() - 1 - row), Math.min(column, board.width() - 1 - column));
    }

    @Override
    public Cells next(Past past, Cells written) {
        Board before = past.before();
        Board right = past.right();
        return (row, column) -> depth(before, row, column) > 1
                ? right.isAliveAt(row, column)
                : LifeLike.required(before.rule())
                        .next(before.isAliveAt(row, column), lookup.count(before, before::isAliveAt, row, column));
    }

    @Override
    public List<Cell> alsoCounted(Board board, Cell place) {
        List<Cell> cells = new ArrayList<>();
        for (Direction direction : Direction.ALL) {
            int row = (int) place.y() + direction.down;
            int column = (int) place.x() + direction.right;
            int found = lookup.find(row, column, board.height(), board.width());
            if (found >= 0 && found != Lookup.rightFor(board).find(row, column, board.height(), board.width())) {
                cells.add(new Cell(found % board.width(), found / board.width()));
            }
        }
        return cells;
    }

    @Override
    public Words detail() {
        return detail;
    }
}
