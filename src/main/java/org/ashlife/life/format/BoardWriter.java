package org.ashlife.life.format;

import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.ashlife.io.Content;
import org.ashlife.life.Board;
import org.ashlife.timeline.Cancellation;

/** Writes finite boards as rows of text. */
public final class BoardWriter {
    public static final String HISTORY_FILE = "geracoes.mps";

    private BoardWriter() {}

    /** Generations 0 to {@code last}, computed as they are written. The watcher sees each. */
    public static Content history(Board start, long last, BiConsumer<Long, Board> watcher) {
        return Content.text(out -> {
            Board board = start;
            for (long number = 0; number <= last; number++) {
                board = board.advance(number == 0 ? 0 : 1);
                generation(number, board, out);
                watcher.accept(number, board);
            }
        });
    }

    static void mps(Board board, Writer out) throws IOException {
        out.write((board.height() == board.width() ? "" : board.height() + " ") + board.width() + "\n");
        rows(board, '0', '1', 2, out);
    }

    static void grid(Board board, Writer out) throws IOException {
        rows(board, '.', 'O', 1, out);
    }

    /** One entry of a history. Its label is the same in every language. */
    public static void generation(long number, Board board, Writer out) throws IOException {
        out.write("Geração " + number + ":\n");
        rows(board, '0', '1', 2, out);
        out.write('\n');
    }

    private static void rows(Board board, char dead, char alive, int spacing, Writer out) throws IOException {
        char[] line = new char[spacing * (board.width() - 1) + 2];
        Arrays.fill(line, ' ');
        line[line.length - 1] = '\n';
        for (int y = 0; y < board.height(); y++) {
            Cancellation.check();
            for (int x = 0; x < board.width(); x++) {
                line[spacing * x] = board.isAliveAt(y, x) ? alive : dead;
            }
            out.write(line);
        }
    }
}
