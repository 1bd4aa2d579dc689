package org.ashlife.homework.reports;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ashlife.homework.exercise.Problem;

/** The files in which an online judge takes a teacher's tests. */
public enum JudgeLayout {
    PLAIN,
    VPL,
    MOOSHAK,
    BOCA;

    /** Each text ends with a newline. */
    public record Case(String input, String answer) {}

    /** VPL feeds an input slowly, line by line, and several of its versions lose the end of an answer past about 4 KB. */
    boolean takes(Problem problem) {
        return this != VPL
                || (problem.grid().height() <= 100 && problem.rightAnswer().length() <= 2500);
    }

    /** Each file's path, with / between names, and its text, in the order to write them. */
    public Map<String, String> files(List<Case> cases, String title, Duration limit) {
        List<String> names = names(cases.size());
        return switch (this) {
            case PLAIN -> pairs(cases, names, "%s.in", "%s.out");
            case VPL -> Map.of("vpl_evaluate.cases", vpl(cases, names));
            case BOCA -> pairs(cases, names, "input/%s", "output/%s");
            case MOOSHAK -> {
                Map<String, String> files = pairs(cases, names, "tests/T%s/in.txt", "tests/T%s/out.txt");
                files.put("Content.xml", mooshak(names, title, limit));
                yield files;
            }
        };
    }

    /** All of one length, because judges sort them as text. */
    private static List<String> names(int count) {
        int digits = Math.max(2, Integer.toString(count).length());
        return IntStream.rangeClosed(1, count)
                .mapToObj(Integer::toString)
                .map(number -> "0".repeat(digits - number.length()) + number)
                .toList();
    }

    private static Map<String, String> pairs(List<Case> cases, List<String> names, String input, String answer) {
        Map<String, String> files = new LinkedHashMap<>();
        for (int i = 0; i < cases.size(); i++) {
            files.put(input.formatted(names.get(i)), cases.get(i).input());
            files.put(answer.formatted(names.get(i)), cases.get(i).answer());
        }
        return files;
    }

    /**
     * Unquoted, VPL would compare only letters and digits. It has no escapes, and a blank line would join the text
     * above it. Either output passes: VPL 3.3 needs the one with the last newline, which a program may also leave out.
     */
    private static String vpl(List<Case> cases, List<String> names) {
        var text = new StringBuilder();
        for (int i = 0; i < cases.size(); i++) {
            String answer = cases.get(i).answer();
            text.append("case=%s\ninput=%soutput=\"%s\"\noutput=\"%s\"\n"
                    .formatted(names.get(i), cases.get(i).input(), answer, answer.replaceFirst("\n\\z", "")));
        }
        return text.toString();
    }

    /** Mooshak takes whole seconds, and finds a test's folder by its id. */
    private static String mooshak(List<String> names, String title, Duration limit) {
        String tests = names.stream()
                .map("    <Test xml:id=\"tests.T%s\" input=\"in.txt\" output=\"out.txt\"/>\n"::formatted)
                .collect(Collectors.joining());
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <Problem xmlns="http://www.ncc.up.pt/mooshak/" Name="A" Title="%s" Timeout="%s">
                  <Images xml:id="images"/>
                  <Tests xml:id="tests">
                %s  </Tests>
                </Problem>
                """.formatted(escaped(title), limit.plusMillis(999).toSeconds(), tests);
    }

    /** In ASCII, because Mooshak decodes the file in its server's charset whatever the first line says. */
    private static String escaped(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", " ")
                .codePoints()
                .mapToObj(point ->
                        point > '~' || "&<>\"".indexOf(point) >= 0 ? "&#" + point + ";" : Character.toString(point))
                .collect(Collectors.joining());
    }
}
