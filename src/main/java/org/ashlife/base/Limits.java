package org.ashlife.base;

/** How large things may be. Each check names its limit when it refuses. */
public final class Limits {
    public static final int BOARD_SIDE = 32_768;
    public static final int MAP_SIDE = 10_000;
    public static final long PLANE_REACH = 1L << 60;
    public static final long GENERATIONS = 1_000_000_000_000_000_000L;
    public static final long FILE_BYTES = 4L << 30;

    /** Room for the widest board with generous spacing. */
    static final int LINE_LENGTH = 1 << 20;

    private Limits() {}

    public static void checkBoard(long rows, long columns) {
        checkSides(rows, columns, BOARD_SIDE, "limit.board");
    }

    public static void checkMap(long rows, long columns) {
        checkSides(rows, columns, MAP_SIDE, "limit.map");
    }

    private static void checkSides(long rows, long columns, int limit, String key) {
        if (rows < 1 || columns < 1 || rows > limit || columns > limit) {
            throw Refusal.of(key, limit);
        }
    }

    public static long checkGenerations(long count) {
        if (count < 0 || count > GENERATIONS) {
            throw Refusal.of("limit.generations");
        }
        return count;
    }

    /** The value of a string of digits, or the largest {@code long} if it is larger: past every limit either way. */
    public static long parse(String digits) {
        try {
            return Long.parseLong(digits);
        } catch (NumberFormatException tooLong) {
            return digits.startsWith("-") ? -Long.MAX_VALUE : Long.MAX_VALUE;
        }
    }
}
