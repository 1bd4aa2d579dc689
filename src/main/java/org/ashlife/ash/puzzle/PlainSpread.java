package org.ashlife.ash.puzzle;

/**
 * The ash puzzle as plainly as it can be written, on a map of {@code *} for cloud, {@code A} for an airport and
 * {@code .} for clear sky. {@link Spread} finds every day in one pass, and the tests hold it to this.
 */
final class PlainSpread {
    private PlainSpread() {}

    /** A square that touches the cloud on a side becomes cloud. All do so at once, so the next day is a new map. */
    static char[][] nextDay(char[][] map) {
        char[][] next = new char[map.length][map[0].length];
        for (int row = 0; row < map.length; row++) {
            for (int column = 0; column < map[0].length; column++) {
                boolean touched = isCloud(map, row - 1, column)
                        || isCloud(map, row + 1, column)
                        || isCloud(map, row, column - 1)
                        || isCloud(map, row, column + 1);
                next[row][column] = touched ? '*' : map[row][column];
            }
        }
        return next;
    }

    private static boolean isCloud(char[][] map, int row, int column) {
        return row >= 0 && row < map.length && column >= 0 && column < map[0].length && map[row][column] == '*';
    }
}
