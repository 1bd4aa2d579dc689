package org.ashlife.homework.exercise;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Life as a student writes it, with plain arrays and at most one mistake. It shares no code with what it tests. */
public record LifeHomework(String mistake) {
    public static final List<String> STEP_MISTAKES = List.of(
            "unchanged",
            "torus",
            "half-wrap",
            "flat-wrap",
            "live-outside",
            "bounds",
            "frozen-border",
            "cleared-border",
            "in-place",
            "two-passes",
            "counts-itself",
            "neighbours",
            "count-not-reset",
            "not-cleared",
            "not-swapped",
            "transposed",
            "two-steps",
            "shared-rows",
            "rule");
    public static final List<String> HISTORY_MISTAKES = Stream.concat(
                    STEP_MISTAKES.stream(), Stream.of("lags", "last-twice", "no-start", "other-input", "too-short"))
            .toList();
    public static final List<String> JUDGE_MISTAKES =
            Stream.concat(STEP_MISTAKES.stream(), Stream.of("off-by-one")).toList();
    public static final LifeHomework RIGHT = new LifeHomework("");

    public String judge(String input) {
        String[] words = input.strip().split("\\s+", -1);
        int[][] start = Stream.of(words)
                .skip(3)
                .map(row -> row.chars().map(cell -> cell == 'O' ? 1 : 0).toArray())
                .toArray(int[][]::new);
        List<int[][]> boards = run(start, Integer.parseInt(words[2]) + (is("off-by-one") ? 1 : 0));
        return text(boards.get(boards.size() - 1))
                .replace(" ", "")
                .replace('0', '.')
                .replace('1', 'O');
    }

    public String history(String input, int generations) {
        int[][] start = input.lines()
                .skip(1)
                .map(row -> Stream.of(row.split(" ", -1))
                        .mapToInt(Integer::parseInt)
                        .toArray())
                .toArray(int[][]::new);
        if (is("other-input")) {
            start[0][0] ^= 1;
        }
        List<int[][]> boards = run(start, is("too-short") ? Math.max(1, generations / 2) : generations);
        if (is("last-twice")) {
            boards.add(boards.get(boards.size() - 1));
        }
        return IntStream.range(is("no-start") ? 1 : 0, boards.size())
                .mapToObj(i -> "Geração " + i + ":\n" + text(boards.get(i)) + "\n")
                .collect(Collectors.joining());
    }

    private List<int[][]> run(int[][] start, int generations) {
        List<int[][]> boards = new ArrayList<>();
        boards.add(start);
        for (int i = 0; i < generations; i++) {
            int[][] before = boards.get(is("not-swapped") ? 0 : is("lags") ? Math.max(0, i - 1) : i);
            int[][] next = is("unchanged") ? before : step(is("two-steps") ? step(before, i) : before, i);
            boards.add(
                    is("transposed")
                            ? IntStream.range(0, next[0].length)
                                    .mapToObj(column -> Stream.of(next)
                                            .mapToInt(row -> row[column])
                                            .toArray())
                                    .toArray(int[][]::new)
                            : next);
        }
        return boards;
    }

    private int[][] step(int[][] board, int generation) {
        int[][] next = copy(board);
        int count = 0;
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[0].length; column++) {
                boolean alive = board[row][column] == 1;
                boolean onBorder = row == 0 || column == 0 || row == board.length - 1 || column == board[0].length - 1;
                count = (is("count-not-reset") ? count : 0) + neighbours(is("in-place") ? next : board, row, column);
                boolean lives = alive
                        ? count == 2
                                || count == 3
                                || (is("rule") && count == 4)
                                || (is("not-cleared") && generation > 0)
                        : count == 3 && !is("two-passes");
                next[row][column] =
                        ((onBorder && is("frozen-border")) ? alive : lives && !(onBorder && is("cleared-border")))
                                ? 1
                                : 0;
            }
        }
        if (is("shared-rows")) {
            Arrays.fill(next, next[next.length - 1]);
        }
        int[][] survivors = copy(next);
        for (int i = 0; is("two-passes") && i < board.length * board[0].length; i++) {
            next[i / board[0].length][i % board[0].length] |=
                    neighbours(survivors, i / board[0].length, i % board[0].length) == 3 ? 1 : 0;
        }
        return next;
    }

    private int neighbours(int[][] board, int row, int column) {
        return IntStream.range(0, is("neighbours") ? 8 : 9)
                .filter(i -> i != 4 || is("counts-itself"))
                .map(i -> at(board, row + i / 3 - 1, column + i % 3 - 1))
                .sum();
    }

    private int at(int[][] board, int row, int column) {
        int height = board.length;
        int width = board[0].length;
        if (is("torus") || (is("half-wrap") && row < height && column < width)) {
            return board[(row + height) % height][(column + width) % width];
        }
        if (is("flat-wrap")) {
            int place = row * width + column;
            return place >= 0 && place < height * width ? board[place / width][place % width] : 0;
        }
        int first = is("bounds") ? 1 : 0;
        return row >= first && row < height && column >= first && column < width
                ? board[row][column]
                : is("live-outside") ? 1 : 0;
    }

    private boolean is(String name) {
        return mistake.equals(name);
    }

    private static int[][] copy(int[][] board) {
        return Stream.of(board).map(int[]::clone).toArray(int[][]::new);
    }

    private static String text(int[][] board) {
        return Stream.of(board)
                .map(row -> IntStream.of(row).mapToObj(Integer::toString).collect(Collectors.joining(" ", "", "\n")))
                .collect(Collectors.joining());
    }
}
