package org.ashlife.homework.exercise;

import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The ash exercise as a student writes it, with at most one mistake. */
public record AshHomework(String mistake) {
    public static final List<String> MISTAKES =
            List.of("day-one", "diagonal", "in-place", "airports-block", "one-cloud", "bounds");

    public String days(String input) {
        char[][] map = input.lines().skip(1).map(String::toCharArray).toArray(char[][]::new);
        int width = map[0].length;
        int[] arrival = new int[map.length * width];
        Arrays.fill(arrival, -1);
        int[] front = IntStream.range(0, arrival.length)
                .filter(i -> map[i / width][i % width] == '*')
                .limit(mistake.equals("one-cloud") ? 1 : arrival.length)
                .toArray();
        IntStream.of(front).forEach(square -> arrival[square] = 0);
        var today = new TreeSet<>(IntStream.of(front).boxed().toList());
        for (int day = 1; !today.isEmpty(); day++) {
            var tomorrow = new TreeSet<Integer>();
            for (Integer square = today.pollFirst(); square != null; square = today.pollFirst()) {
                for (int i = 0; i < 9; i++) {
                    int row = square / width + i / 3 - 1;
                    int column = square % width + i % 3 - 1;
                    int next = row * width + column;
                    if ((i % 2 == 1 || mistake.equals("diagonal"))
                            && row >= (mistake.equals("bounds") ? 1 : 0)
                            && row < map.length
                            && column >= 0
                            && column < width
                            && arrival[next] < 0) {
                        arrival[next] = day;
                        if (map[row][column] != 'A' || !mistake.equals("airports-block")) {
                            (mistake.equals("in-place") && next > square ? today : tomorrow).add(next);
                        }
                    }
                }
            }
            today = tomorrow;
        }
        int[] days = IntStream.range(0, arrival.length)
                .filter(i -> map[i / width][i % width] == 'A')
                .map(i -> arrival[i] + (mistake.equals("day-one") ? 1 : 0))
                .sorted()
                .toArray();
        return days[0] + " " + days[days.length - 1] + "\n";
    }
}
