package org.ashlife.homework.exercise;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.ash.puzzle.Airports;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.ash.puzzle.Squares;
import org.ashlife.life.Board;
import org.ashlife.world.Bits;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;

/** A board or a map as the exercises see it: what is on each square, by row and column from 0. */
public record Grid(int height, int width, Lookup squares) {
    public enum Square {
        EMPTY('.'),
        ALIVE('O'),
        CLOUD('*'),
        AIRPORT('A');

        public final char symbol;

        Square(char symbol) {
            this.symbol = symbol;
        }
    }

    @FunctionalInterface
    public interface Lookup {
        Square at(int row, int column);
    }

    public static Grid of(Board board) {
        return new Grid(
                board.height(),
                board.width(),
                (row, column) -> board.isAliveAt(row, column) ? Square.ALIVE : Square.EMPTY);
    }

    /** The map as it is before any spreading. */
    public static Grid of(Scenario map) {
        var airports = new BitSet();
        for (int i = 0; i < map.airports().size(); i++) {
            airports.set(map.airports().y(i) * map.width() + map.airports().x(i));
        }
        return new Grid(
                map.height(),
                map.width(),
                (row, column) -> map.cloud().contains(new Cell(column, row))
                        ? Square.CLOUD
                        : airports.get(row * map.width() + column) ? Square.AIRPORT : Square.EMPTY);
    }

    /** Rows of the squares' own symbols. */
    public static Grid drawn(String... rows) {
        return filled(
                rows.length,
                rows[0].length(),
                (row, column) -> Stream.of(Square.values())
                        .filter(square -> square.symbol == rows[row].charAt(column))
                        .findFirst()
                        .orElseThrow());
    }

    /** Asks for each square once, in reading order, and keeps the answers. */
    public static Grid filled(int height, int width, Lookup lookup) {
        Square[] kept = new Square[height * width];
        Arrays.setAll(kept, i -> lookup.at(i / width, i % width));
        return new Grid(height, width, (row, column) -> kept[row * width + column]);
    }

    public Square at(int row, int column) {
        return squares.at(row, column);
    }

    public Grid rows(int first, int count) {
        return new Grid(count, width, (row, column) -> at(first + row, column));
    }

    /** This map with the cloud of a day on it. */
    public Grid under(Forecast forecast, long day) {
        return new Grid(
                height,
                width,
                (row, column) -> forecast.arrival(column, row) <= Math.min(day, Forecast.NEVER - 1)
                        ? Square.CLOUD
                        : at(row, column));
    }

    public Region extent() {
        return new Region(0, 0, width, height);
    }

    public int area() {
        return height * width;
    }

    public long count(Square kind) {
        return IntStream.range(0, area())
                .filter(i -> at(i / width, i % width) == kind)
                .count();
    }

    public Board board() {
        return Board.of(packed(Square.ALIVE), width);
    }

    public Scenario map() {
        return Scenario.plain(Squares.of(packed(Square.CLOUD), width), Airports.numbered(packed(Square.AIRPORT)));
    }

    /** A line for each row, with the squares so spelled and so parted. */
    public String text(Function<Square, String> symbol, String between) {
        var text = new StringBuilder();
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                text.append(symbol.apply(at(row, column))).append(column + 1 < width ? between : "\n");
            }
        }
        return text.toString();
    }

    private List<long[]> packed(Square kind) {
        long[][] rows = new long[height][Bits.words(width)];
        for (int i = 0; i < area(); i++) {
            Bits.fill(rows[i / width], i % width, i % width + 1, at(i / width, i % width) == kind);
        }
        return Arrays.asList(rows);
    }
}
