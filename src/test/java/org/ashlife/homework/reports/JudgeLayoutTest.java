package org.ashlife.homework.reports;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.ashlife.homework.reports.JudgeLayout.Case;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class JudgeLayoutTest {
    private static final Case ASH = new Case("2 2\n#.\n.A\n", "2 2\n");
    private static final Case LIFE = new Case("2 2 1\n\"\"\n\"%\n", "\"\"\n\"\"\n");
    private static final List<Case> BOTH = List.of(ASH, LIFE);
    private static final Duration LIMIT = Duration.ofSeconds(2);

    @ParameterizedTest
    @CsvSource({"PLAIN, 01.in, 01.out, 02.in, 02.out", "BOCA, input/01, output/01, input/02, output/02"})
    void eachInputComesWithItsAnswer(JudgeLayout layout, String in1, String out1, String in2, String out2) {
        assertThat(layout.files(BOTH, "", LIMIT))
                .containsExactly(
                        entry(in1, ASH.input()),
                        entry(out1, ASH.answer()),
                        entry(in2, LIFE.input()),
                        entry(out2, LIFE.answer()));
    }

    @Test
    void aHundredNamesStillSortAsText() {
        Map<String, String> files = JudgeLayout.PLAIN.files(Collections.nCopies(100, ASH), "", LIMIT);
        assertThat(List.copyOf(files.keySet()))
                .startsWith("001.in")
                .endsWith("100.out")
                .isSorted();
    }

    @Test
    void vplQuotesEachAnswerWithAndWithoutItsLastNewline() {
        var spaces = new Case("2 1 1\n=\n \n", " \n \n");
        String expected = """
                case=01
                input=2 2
                #.
                .A
                output="2 2
                "
                output="2 2"
                case=02
                input=2 1 1
                =
                \s
                output="\s
                \s
                "
                output="\s
                 "
                """;
        assertThat(JudgeLayout.VPL.files(List.of(ASH, spaces), "case=title", LIMIT))
                .containsExactly(entry("vpl_evaluate.cases", expected));
    }

    @Test
    void mooshakListsEveryTestThatItIsGiven() throws Exception {
        Map<String, String> files = JudgeLayout.MOOSHAK.files(BOTH, "", LIMIT);
        NodeList tests = problem(files).getElementsByTagName("Test");
        assertThat(files).hasSize(5);
        assertThat(tests.getLength()).isEqualTo(2);
        for (int i = 0; i < 2; i++) {
            var test = (Element) tests.item(i);
            String folder = test.getAttribute("xml:id").replace('.', '/') + "/";
            assertThat(files)
                    .containsEntry(
                            folder + test.getAttribute("input"), BOTH.get(i).input())
                    .containsEntry(
                            folder + test.getAttribute("output"), BOTH.get(i).answer());
        }
    }

    @ParameterizedTest
    @CsvSource({"100, 1", "2000, 2", "2001, 3"})
    void mooshakRoundsTheLimitUpToSeconds(long millis, String seconds) throws Exception {
        Map<String, String> files = JudgeLayout.MOOSHAK.files(BOTH, "", Duration.ofMillis(millis));
        assertThat(problem(files).getAttribute("Timeout")).isEqualTo(seconds);
    }

    @Test
    void aTitleStaysText() throws Exception {
        String title = "Gerações \"/><b a='%s'> &amp; & 🌋";
        Map<String, String> files = JudgeLayout.MOOSHAK.files(BOTH, title + "\0\n\ud800\uffff", LIMIT);
        assertThat(files.get("Content.xml")).matches("\\p{ASCII}+");
        assertThat(problem(files).getAttribute("Title")).isEqualTo(title + "    ");
    }

    private static Element problem(Map<String, String> files) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(files.get("Content.xml"))))
                .getDocumentElement();
    }
}
