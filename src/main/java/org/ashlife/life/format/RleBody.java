package org.ashlife.life.format;

import org.ashlife.base.Limits;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.life.engine.StateSink;
import org.ashlife.world.Cell;

/** Reads the cells of an RLE pattern: counts, a letter for each state, {@code $} for a new row, and {@code !}. */
final class RleBody {
    /** A pattern may be one endless line, so it is read in pieces. */
    static final int PIECE = 1 << 16;

    private static final boolean[] IS_PLAIN = table("0123456789bo");
    private static final boolean[] IS_SYMBOL = table("0123456789bo$. `>pqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWX");

    private final Source source;
    private final NoteLines notes;
    private final NamedRule rule;
    private final boolean twoStates;
    private final Cell corner;
    private final long promisedRows;
    private long x;
    private long y;
    private long count;
    /** The small letter that the next capital must follow, or 0. */
    private char prefix;

    private boolean lettered;
    private char capital;

    RleBody(Source source, NoteLines notes, NamedRule rule, Cell corner, long promisedRows) {
        this.source = source;
        this.notes = notes;
        this.rule = rule;
        twoStates = rule.hasTwoStates();
        this.corner = corner;
        this.promisedRows = promisedRows;
    }

    void read(String start, StateSink runs) {
        long prose = 0;
        for (String text = start; text != null; text = source.readPiece(PIECE)) {
            String line = text.strip();
            if (line.startsWith("#")) {
                notes.add(line);
                continue;
            }
            int end = endOfCells(line);
            if (end < line.length() && line.charAt(end) != '!') {
                if (line.indexOf('$') >= 0 || line.matches("\\S*[\\dbo.A-X]!")) {
                    throw Refusal.of("pattern.badSymbol", line.substring(end, end + 1));
                }
                prose = prose == 0 ? source.line() : prose;
                RleReader.skip(source, line);
                continue;
            }
            if (prose != 0 && end > 0 && !line.startsWith("```")) {
                throw source.refusal(prose, "pattern.interrupted");
            }
            for (int i = takePlain(line, 0, end, runs); i < end; i = takePlain(line, i + 1, end, runs)) {
                take(line.charAt(i), runs);
            }
            if (end < line.length()) {
                if (prefix != 0) {
                    throw Refusal.of("pattern.badSymbol", String.valueOf(prefix));
                }
                readComments(line.substring(end + 1).strip());
                return;
            }
        }
        if (count != 0 || prefix != 0) {
            throw Refusal.of("pattern.cutOff");
        }
        if (y + 1 < promisedRows) {
            throw Refusal.of("pattern.short", y + 1, promisedRows);
        }
    }

    private int endOfCells(String line) {
        int i = 0;
        while (i < line.length()
                && line.charAt(i) < IS_SYMBOL.length
                && IS_SYMBOL[line.charAt(i)]
                && !isStray(line, i)) {
            i++;
        }
        return i;
    }

    /** A prefix with no capital after it is no symbol, but for the letters that old two-state files use for live cells. */
    private boolean isStray(String line, int at) {
        char symbol = line.charAt(at);
        return symbol >= 'p'
                && symbol < 'x'
                && (twoStates || (at + 1 < line.length() && !isCapital(line.charAt(at + 1))));
    }

    private static boolean isCapital(char symbol) {
        return symbol >= 'A' && symbol <= 'X';
    }

    /**
     * Reads on for as long as there are only short runs of b and o, and says where it stopped. Nearly all of a large
     * file is that, in an order that no processor can predict, so each character is handled with masks, not branches.
     */
    private int takePlain(String line, int from, int end, StateSink runs) {
        long word = 0;
        long pending = count;
        int filled = 0;
        int i = from;
        for (int last = prefix == 0 ? end : from; i < last; i++) {
            int symbol = line.charAt(i);
            if (!IS_PLAIN[symbol] || pending >= 64) {
                break;
            }
            long isLetter = ('9' - (long) symbol) >> 63;
            long length = (pending + ((pending - 1) >>> 63)) & isLetter;
            if (filled + length > 64) {
                runs.addWord(corner.x() + x, corner.y() + y, word);
                x += filled;
                word = 0;
                filled = 0;
            }
            // Of the two letters, only o has an odd code.
            word |= (((1L << length) - 1) & -(symbol & 1L)) << filled;
            filled += (int) length;
            pending = (10 * pending + symbol - '0') & ~isLetter;
        }
        runs.addWord(corner.x() + x, corner.y() + y, word);
        x += filled;
        count = pending;
        return i;
    }

    private static boolean[] table(String symbols) {
        boolean[] table = new boolean[128];
        symbols.chars().forEach(symbol -> table[symbol] = true);
        return table;
    }

    private void take(char symbol, StateSink runs) {
        if (prefix != 0 && !isCapital(symbol)) {
            throw Refusal.of("pattern.badSymbol", String.valueOf(prefix));
        }
        if (!twoStates && symbol >= 'p' && symbol <= 'y') {
            prefix = symbol;
            return;
        }
        if (symbol >= '0' && symbol <= '9') {
            if (count > 2 * Limits.PLANE_REACH / 10) {
                throw Refusal.of("limit.plane");
            }
            count = 10 * count + (symbol - '0');
            return;
        }
        if (symbol == ' ' || symbol == '`' || symbol == '>') {
            return;
        }
        long length = Math.max(1, count);
        count = 0;
        if (symbol == '$') {
            x = 0;
            y += length;
        } else {
            runs.add(corner.x() + x, corner.y() + y, length, state(symbol));
            x += length;
        }
        if (Math.max(x, y) > 2 * Limits.PLANE_REACH) {
            throw Refusal.of("limit.plane");
        }
    }

    private int state(char symbol) {
        lettered |= symbol == '.' || symbol == 'A';
        if (lettered && capital != 0) {
            rule.state(StateLetters.state(0, capital));
        }
        if (!isCapital(symbol)) {
            return symbol == 'b' || symbol == '.' ? 0 : 1;
        }
        int state = StateLetters.state(prefix == 0 ? 0 : prefix - 'p' + 1, symbol);
        prefix = 0;
        // With two states, B and O are b and o in capitals, unless the pattern is written in dots and letters.
        if (twoStates && !lettered && (symbol == 'B' || symbol == 'O')) {
            capital = symbol;
            return symbol == 'O' ? 1 : 0;
        }
        return rule.state(state);
    }

    private void readComments(String first) {
        boolean warned = false;
        for (String line = first; line != null; line = source.readLine()) {
            if (rule.defines(line)) {
                continue;
            }
            if (!warned && RleReader.isHeader(line.strip())) {
                source.warn(source.line(), "pattern.second");
                warned = true;
            }
            if (line.startsWith("#")) {
                notes.add(line);
            } else if (!line.matches("[` ]*")) {
                notes.comment(line);
            }
        }
    }
}
