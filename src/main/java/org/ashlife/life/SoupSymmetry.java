package org.ashlife.life;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.stream.Stream;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;
import org.ashlife.world.SpanSink;

/**
 * Catagolue's ways to make a soup from a text. The text's SHA-256 is 16 rows of 16 cells, the high bit leftmost, and a
 * symmetric soup has an image of that in several quadrants, each mirrored about the middle.
 */
public enum SoupSymmetry {
    C1("C1", "S...", 0, 0),
    C2_1("C2_1", "S..S", 0, 0),
    C2_2("C2_2", "S..S", 0, 1),
    C2_4("C2_4", "S..S", 1, 1),
    C4_1("C4_1", "STTS", 0, 0),
    C4_4("C4_4", "STTS", 1, 1),
    D2_PLUS_1("D2_+1", "S.S.", 0, 0),
    D2_PLUS_2("D2_+2", "S.S.", 0, 1),
    D2_X("D2_x", "U...", 0, 0),
    D4_PLUS_1("D4_+1", "SSSS", 0, 0),
    D4_PLUS_2("D4_+2", "SSSS", 1, 0),
    D4_PLUS_4("D4_+4", "SSSS", 1, 1),
    D4_X1("D4_x1", "ULLU", 0, 0),
    D4_X4("D4_x4", "ULLU", 1, 1),
    D8_1("D8_1", "UUUU", 0, 0),
    D8_4("D8_4", "UUUU", 1, 1),
    OBLONG("8x32", "W...", 0, 0);

    private final String notation;
    private final String quadrants;
    private final int gapX;
    private final int gapY;

    /**
     * @param quadrants SE, SW, NE and NW: the Square, its Transpose, its Upper or Lower triangle with its own mirror image, or the same bits in Wide rows
     * @param gapX 0 where the mirror runs through a column of cells, and 1 where it runs between two
     */
    SoupSymmetry(String notation, String quadrants, int gapX, int gapY) {
        this.notation = notation;
        this.quadrants = quadrants;
        this.gapX = gapX;
        this.gapY = gapY;
    }

    public static SoupSymmetry named(String text) {
        return Stream.of(values())
                .filter(symmetry -> symmetry.notation.equalsIgnoreCase(text.strip()))
                .findFirst()
                .orElseThrow(() -> Refusal.of("census.badSymmetry", text, Words.joined(", ", List.of(values()))));
    }

    /** Reports each live cell. Where two quadrants share one, it comes twice. */
    public void pour(String text, SpanSink cells) {
        byte[] bits = digest("SHA-256", text);
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            char image = quadrants.charAt(quadrant);
            int width = image == 'W' ? 32 : 16;
            for (int i = 0; i < 256 && image != '.'; i++) {
                int x = i % width;
                int y = i / width;
                int bit = image == 'T' || (image == 'U' && x < y) || (image == 'L' && x > y) ? 16 * x + y : i;
                if ((bits[bit / 8] << (bit % 8) & 0x80) != 0) {
                    cells.add(quadrant % 2 == 0 ? x : -gapX - x, quadrant < 2 ? y : -gapY - y, 1);
                }
            }
        }
    }

    public Plane soup(String text) {
        return Plane.empty().filledBy(cells -> pour(text, cells));
    }

    /** Every Java has both of Catagolue's algorithms. */
    public static byte[] digest(String algorithm, String text) {
        try {
            return MessageDigest.getInstance(algorithm).digest(text.getBytes(UTF_8));
        } catch (NoSuchAlgorithmException missing) {
            throw new IllegalStateException(missing);
        }
    }

    @Override
    public String toString() {
        return notation;
    }
}
