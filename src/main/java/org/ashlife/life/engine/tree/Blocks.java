package org.ashlife.life.engine.tree;

/** Turns 64×64 cells from leaves into a word for each row, and back. */
final class Blocks {
    static final int LEVEL = 6;

    private static final long EVEN_ROWS = 0x0000ffff0000ffffL;
    private static final long LOW_HALF = 0xffffffffL;

    private Blocks() {}

    /** Gives a bit for each row that may hold a cell. */
    static long unpack(NodeStore store, int node, long[] rows) {
        long occupied = 0;
        for (int y = 0; y < 64; y += 4) {
            int west = store.child(node, y / 32 * 2);
            int east = store.child(node, y / 32 * 2 + 1);
            int half = y / 16 % 2 * 2;
            long a = store.word(store.child(west, half), y / 4 % 4);
            long b = store.word(store.child(west, half + 1), y / 4 % 4);
            long c = store.word(store.child(east, half), y / 4 % 4);
            long d = store.word(store.child(east, half + 1), y / 4 % 4);
            // Four leaves by four rows are transposed, in pairs and then in pairs of pairs.
            long evenWest = (a & EVEN_ROWS) | (b & EVEN_ROWS) << 16;
            long evenEast = (c & EVEN_ROWS) | (d & EVEN_ROWS) << 16;
            long oddWest = (a >>> 16 & EVEN_ROWS) | (b & ~EVEN_ROWS);
            long oddEast = (c >>> 16 & EVEN_ROWS) | (d & ~EVEN_ROWS);
            rows[y] = (evenWest & LOW_HALF) | evenEast << 32;
            rows[y + 1] = (oddWest & LOW_HALF) | oddEast << 32;
            rows[y + 2] = evenWest >>> 32 | (evenEast & ~LOW_HALF);
            rows[y + 3] = oddWest >>> 32 | (oddEast & ~LOW_HALF);
            long any = a | b | c | d;
            occupied |= ((any | -any) >> 63 & 15) << y;
        }
        return occupied;
    }

    /** The node of the 32×32 cells from this one. */
    static int square(NodeWriter writer, long[] rows, int x, int y) {
        int[] leaves = new int[4];
        for (int i = 0; i < leaves.length; i++) {
            int left = x + i % 2 * 16;
            int top = y + i / 2 * 16;
            leaves[i] = writer.leaf(
                    word(rows, left, top),
                    word(rows, left, top + 4),
                    word(rows, left, top + 8),
                    word(rows, left, top + 12));
        }
        return writer.join(leaves[0], leaves[1], leaves[2], leaves[3]);
    }

    /** One word of a leaf: four rows of 16 cells, from this one. */
    private static long word(long[] rows, int x, int y) {
        return (rows[y] >>> x & 0xffff)
                | (rows[y + 1] >>> x & 0xffff) << 16
                | (rows[y + 2] >>> x & 0xffff) << 32
                | rows[y + 3] >>> x << 48;
    }
}
