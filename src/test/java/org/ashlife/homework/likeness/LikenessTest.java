package org.ashlife.homework.likeness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LikenessTest {
    private static final String COUNT = """
            int vizinhos(int m[50][50], int n, int x, int y) {
                int total = -m[x][y];
                for (int i = x - 1; i <= x + 1; i++)
                    for (int j = y - 1; j <= y + 1; j++)
                        if (i >= 0 && j >= 0 && i < n && j < n) total += m[i][j];
                return total;
            }
            """;
    private static final String STEP = """
            void passo(int m[50][50], int nova[50][50], int n) {
                for (int x = 0; x < n; x++) {
                    for (int y = 0; y < n; y++) {
                        int total = vizinhos(m, n, x, y);
                        nova[x][y] = total == 3 || (total == 2 && m[x][y]);
                        printf("%d ", nova[x][y]);
                    }
                }
            }
            """;
    private static final String WITH_LISTS = """
            n, turns = map(int, input().split())
            board = [list(map(int, input().split())) for _ in range(n)]
            for _ in range(turns):
                after = [[0] * n for _ in range(n)]
                for i in range(n):
                    for j in range(n):
                        near = 0
                        for a in range(i - 1, i + 2):
                            for b in range(j - 1, j + 2):
                                if 0 <= a < n and 0 <= b < n:
                                    near += board[a][b]
                        if near == 3 or near == 4 and board[i][j]:
                            after[i][j] = 1
                board = after
            for row in board:
                print(*row)
            """;
    private static final String WITH_A_FUNCTION = """
            def conta(m, x, y):
                total = 0
                for dx in (-1, 0, 1):
                    for dy in (-1, 0, 1):
                        if (dx or dy) and 0 <= x + dx < n and 0 <= y + dy < n:
                            total += m[x + dx][y + dy]
                return total
            n, g = map(int, input().split())
            m = [list(map(int, input().split())) for _ in range(n)]
            while g > 0:
                c = [[conta(m, i, j) for j in range(n)] for i in range(n)]
                for i in range(n):
                    for j in range(n):
                        m[i][j] = int(c[i][j] == 3 or c[i][j] == 2 and m[i][j] == 1)
                g -= 1
            for linha in m:
                print(*linha)
            """;

    @Test
    void namesCommentsStringsAndLayoutHideNothing() {
        String disguised = "\uFEFF#include <stdio.h>\n/* it's\n mine */"
                + (COUNT + STEP)
                        .replace("total += m[i][j];", "{ total += m[i][j]; }")
                        .replace("total", "população")
                        .replace("nova", "pr\uFFFDxima")
                        .replace("\"%d \"", "\"// \\\" %d\"")
                        .replace(", ", " ,\n\t")
                        .replace("\n", " // nota\r\n");
        assertThat(Likeness.pairs(List.of(c(COUNT + STEP), c(disguised)), List.of()))
                .extracting(Pair::similarity)
                .containsExactly(1.0);
    }

    @Test
    void norDoTheyInPythonOrJava() {
        String python = "from sys import stdin\n'''It's\nmine'''\n"
                + WITH_LISTS.replace("board", "geração").replace("\n", " # it's so\n\n");
        String java = "package vida;\nimport java.util.*;\n/** Mine. */" + COUNT.replace("total", "soma") + STEP;
        var works = List.of(python(WITH_LISTS), python(python), work("A.java", COUNT + STEP), work("B.JAVA", java));
        assertThat(Likeness.pairs(works, List.of()))
                .extracting(Pair::similarity)
                .containsExactly(1.0, 1.0);
    }

    @Test
    void aPairSurvivesMovedFunctionsSplitFilesAndEditedLines() {
        String edited = STEP.replace("printf(\"%d \", nova[x][y]);", "").replace("int total", "feitos++; int total");
        var split = new Work("", Map.of("a.cpp", edited, "b.hpp", COUNT));
        assertThat(places(List.of(c(COUNT + STEP), split))).containsExactly("0 1");
    }

    @Test
    void shortIndependentSolutionsAreNotAlike() {
        assertThat(places(List.of(python(WITH_LISTS), python(WITH_A_FUNCTION)))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 30})
    void twoAreNeverMostOfTheClass(int students) {
        List<Work> works = classOf(students - 1, "");
        works.add(works.get(0));
        assertThat(places(works)).containsExactly("0 " + (students - 1));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 8, 60})
    void aSkeletonMakesNoPairAndHidesNone(int students) {
        List<Work> works = classOf(students, lines(-1, 80));
        assertThat(places(works)).isEmpty();
        works.add(works.get(1));
        assertThat(places(works)).containsExactly("1 " + students);
    }

    @Test
    void emptyWorksDoNotTurnASkeletonIntoPairs() {
        List<Work> works = classOf(4, lines(-1, 80));
        works.addAll(Collections.nCopies(5, c("int main() {}")));
        assertThat(places(works)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 10})
    void aRingIsFoundEvenIfAloneInItsLanguage(int ring) {
        List<Work> works = classOf(30 - ring, "");
        works.addAll(Collections.nCopies(ring, python(WITH_LISTS)));
        assertThat(places(works)).hasSize(ring * (ring - 1) / 2);
    }

    @Test
    void tooLittleIsNeverAlike() {
        for (String little : List.of("", "int main() { return 0; }", lines(1, 3), "puts(\"\");\n".repeat(200))) {
            assertThat(places(List.of(c(little), c(little)))).isEmpty();
        }
        List<Work> works = classOf(6, lines(-1, 80));
        works.addAll(Collections.nCopies(2, c(lines(-1, 80) + lines(-2, 3))));
        assertThat(places(works)).isEmpty();
    }

    @Test
    void theEarlierYearIsComparedOnlyWithTheClass() {
        List<Work> earlier = classOf(5, "");
        earlier.add(earlier.get(0));
        assertThat(places(List.of(c(COUNT + STEP), earlier.get(3)), earlier)).containsExactly("1 5");
    }

    @Test
    void eitherYearShowsWhatIsSkeleton() {
        List<Work> given = classOf(8, lines(-1, 80));
        assertThat(places(given.subList(0, 2), given.subList(2, 8))).isEmpty();
        assertThat(places(given, classOf(60, "").subList(8, 60))).isEmpty();
    }

    @Test
    void theMostAlikeComeFirst() {
        var works = List.of(c(lines(1, 20)), c(lines(1, 16) + lines(2, 4)), c(lines(3, 20)), c(lines(3, 20)));
        assertThat(places(works)).containsExactly("2 3", "0 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void theSharedLinesAreGivenByPath(String lineEnd) {
        String longer = ("/* two\nlines */\n" + COUNT + "\n" + STEP + "while (1) {}\n").replace("\n", lineEnd);
        var one = new Work("", Map.of("vida.c", longer, "notes.txt", COUNT));
        var other = new Work("", Map.of("a.h", COUNT, "b.c", STEP));
        Pair pair = Likeness.pairs(List.of(one, other), List.of()).get(0);
        assertThat(pair.oneLines()).hasToString("{vida.c={2, 3, 4, 5, 6, 7, 10, 11, 12, 13, 14, 15}}");
        assertThat(pair.otherLines()).hasToString("{a.h={0, 1, 2, 3, 4, 5}, b.c={0, 1, 2, 3, 4, 5}}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/*", "\"", "'", "\"\"\"", "#", "x", "\\\"", "x=1;"})
    void aHugeOrUnfinishedSourceSpoilsNoOtherPair(String start) {
        String huge = start + "\\x/ *".repeat(200_000);
        var odd = new Work("", Map.of("a.c", huge, "a.java", start.repeat(200_000), "a.py", huge));
        assertThat(places(List.of(odd, c(COUNT + STEP), c(STEP + COUNT)))).containsExactly("1 2");
    }

    @Test
    void anOpenStringEndsWithItsLine() {
        assertThat(places(List.of(c("\"oops\n" + COUNT + STEP), c(COUNT + STEP))))
                .containsExactly("0 1");
    }

    @Test
    void itCanBeCancelled() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> places(classOf(2, ""))).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    private static List<String> places(List<Work> works) {
        return places(works, List.of());
    }

    private static List<String> places(List<Work> works, List<Work> earlier) {
        return Likeness.pairs(works, earlier).stream()
                .map(pair -> pair.one() + " " + pair.other())
                .toList();
    }

    /** Each student adds twenty lines of their own. */
    private static List<Work> classOf(int students, String skeleton) {
        return new ArrayList<>(IntStream.range(0, students)
                .mapToObj(seed -> c(skeleton + lines(seed, 20)))
                .toList());
    }

    /** Code that is like no other seed's. */
    private static String lines(int seed, int count) {
        var random = new Random(seed);
        var code = new StringBuilder();
        for (int i = 0; i < count; i++) {
            code.append("m[" + random.nextInt(100) + "] = x * " + random.nextInt(100) + " + y;\n");
        }
        return code.toString();
    }

    private static Work c(String source) {
        return work("vida.c", source);
    }

    private static Work python(String source) {
        return work("vida.py", source);
    }

    private static Work work(String path, String source) {
        return new Work("student", Map.of(path, source));
    }
}
