package org.ashlife.life.format;

import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Refusal;
import org.ashlife.life.Board;
import org.ashlife.life.rule.Rule;

/** Writes finite boards as rows of text. */
public final class BoardWriter {

    private BoardWriter() {}

    static void mps(Board board, Writer out) throws IOException {
        out.write((board.height() == board.width() ? "" : board.height() + " ") + board.width() + "\n");
        digits(board, out);
    }

    /** Rows of 0 and 1, with spaces between. */
    public static void digits(Board board, Writer out) throws IOException {
        rows(board, '0', '1', 2, out);
    }

    public static void grid(Board board, Writer out) throws IOException {
        rows(board, '.', 'O', 1, out);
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

    /** Rows can say only dead or alive. */
    public static void checkRowsOfTwo(Rule rule) {
        if (rule.withoutMarks().states() > 2) {
            throw Refusal.of("rule.rowsOfTwo", rule.toString(), rule.states());
        }
    }
}
