package org.ashlife.life.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ashlife.Pictures;
import org.ashlife.life.Board;

/** Random boards as some student's program might write them, in a random layout. */
final class Writing {
    private static final List<String> PAIRS = List.of(
            "01", "01", "01", ".O", ".*", ".#", ".X", "-X", "_*", ".0", "ox", ".█", "-#", "□■", "⬜⬛", "·●", " *", " #",
            "0X", "⬜🟩");
    private static final List<String> SIZES =
            List.of("", "", "R C", "RxC", "R,C", "R\nC", "Tamanho: RxC", "Linhas: R Colunas: C", "[R][C]");
    private static final List<String> COUNTERS = List.of(
            "",
            "N",
            "Geração N:",
            "Generation N",
            "G N",
            "step: N",
            "--- Round N ---",
            "#N",
            "t=N",
            "next?",
            "Gen N\nVivos: P",
            "Population: P");

    final List<List<Board>> runs = new ArrayList<>();
    final List<String> lines = new ArrayList<>();
    /** Where in the lines each row is. */
    final List<Integer> rows = new ArrayList<>();

    final List<String> symbols;
    final String separator;
    private final Random random;

    Writing(Random random) {
        this.random = random;
        symbols = any(PAIRS).codePoints().mapToObj(Character::toString).toList();
        boolean spaceIsDead = symbols.get(0).equals(" ");
        separator = any(spaceIsDead ? List.of("", "", "|") : List.of("", "", " ", " ", "\t", ",", ", ", ";", " | "));
        String frame = any(
                separator.equals("|")
                        ? List.of("|%s|")
                        : spaceIsDead
                                ? List.of("%s", "|%s|")
                                : List.of("%s", "%s", "%s ", "  %s", "|%s|", "[%s]", "| %s |", "[%s],"));
        int height = 3 + random.nextInt(random.nextInt(4) == 0 ? 10 : 4);
        int width = random.nextBoolean() ? height : 3 + random.nextInt(random.nextInt(8) == 0 ? 70 : 9);
        // Two boards that make a square together could as well be one, with an empty line inside.
        width += width == 2 * height ? 1 : 0;
        String size =
                any(SIZES).replace("R", "" + height).replace("C", "" + width).replace(width + "olunas", "Colunas");
        String counter = any(COUNTERS);
        boolean below = counter.contains(" N") && !counter.contains("\n") && random.nextInt(3) == 0;
        String gap = any(
                counter.isEmpty()
                        ? List.of("\n", "\n\n", "=".repeat(2 * width + 3) + "\n")
                        : List.of("", "\n", "\n", "=".repeat(2 * width + 3) + "\n"));
        int first = random.nextInt(2);
        add(random.nextInt(4) == 0 ? "Jogo da Vida" : "");
        add(size);
        for (int run = counter.contains("N") && random.nextInt(3) == 0 ? 2 : 1; run > 0; run--) {
            runs.add(new ArrayList<>());
            for (int number = first, end = first + (run == 2 ? 2 : 1) + random.nextInt(random.nextInt(6) == 0 ? 14 : 4);
                    number < end;
                    number++) {
                Board board = board(height, width);
                String label = counter.replaceAll("N\\b", "" + number)
                        .replaceAll("P\\b", board.population().toString());
                add(below ? "" : label);
                write(board, frame);
                add(below ? label : "");
                add(gap);
                runs.get(runs.size() - 1).add(board);
            }
        }
    }

    String text() {
        return String.join("\n", lines) + "\n";
    }

    /** The first shows both symbols side by side, and is not mostly alive. A later one may be empty. */
    private Board board(int height, int width) {
        boolean isFirst = rows.isEmpty();
        double density = any(List.of(0.0, 0.1, 0.4, 0.8));
        Board board = Pictures.board(
                height, width, (y, x) -> (isFirst && x < 3) ? (x + y) % 3 == 1 : random.nextDouble() < density);
        return isFirst && board.population().intValue() > 0.55 * height * width ? board(height, width) : board;
    }

    private void write(Board board, String frame) {
        for (int y = 0; y < board.height(); y++) {
            int row = y;
            rows.add(lines.size());
            lines.add(frame.formatted(IntStream.range(0, board.width())
                    .mapToObj(x -> symbols.get(board.isAliveAt(row, x) ? 1 : 0))
                    .collect(Collectors.joining(separator))));
        }
    }

    private void add(String text) {
        text.lines().forEach(lines::add);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
