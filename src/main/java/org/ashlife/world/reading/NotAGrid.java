package org.ashlife.world.reading;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.UserFolder;

/** Names what a file seems to be, when it would otherwise be misread as a grid or blamed for the wrong thing. */
public final class NotAGrid {
    private static final Pattern LINEAR_PROGRAMME =
            Pattern.compile("(?ms)^NAME\\b.*?^ROWS\\b|^ROWS\\s*$\\s*^\\s*[NLGE] ");
    private static final Pattern CODE = Pattern.compile(
            "#!/.*|#include *[<\"].*|import [\\w.*]+(, \\w+| as \\w+)*;?|(package|using) [\\w. ]+;|from [\\w.]+ import .*|(def|function|int|void) [\\w.]+ *\\(.*[:){]|(public )?class \\w+.*[:{]|(local|const|let|var) \\w+ *=.*|(for|while|if) *\\(.*[){]|for \\w+ in .*:");
    private static final Pattern PAIR =
            Pattern.compile(" *[(\\[{]* *-?(0|[1-9]\\d*) *[ ,;] *-?(0|[1-9]\\d*) *[)\\]}]*[ ,;]*");
    private static final Pattern SEVERAL_ROWS = Pattern.compile("[\\]}], *[\\[{]|[01.*O]{2} +[01.*O]{2}");

    private NotAGrid() {}

    /** A script may hold a board or a pattern among its lines, but what it does with that is unknown. */
    public static void refuseScript(Source source) {
        if (source.head().startsWith("#!/")
                || source.headLines()
                                .limit(200)
                                // A rule file after a pattern has variables of its own.
                                .takeWhile(line -> !line.startsWith("@RULE"))
                                .filter(line -> line.length() <= Label.LONGEST)
                                .filter(CODE.asMatchPredicate())
                                .count()
                        > 1) {
            throw source.refusal("grid.script");
        }
    }

    public static void refuse(Source source, Survey survey, Symbols symbols) {
        refuseScript(source);
        if (source.headLines().anyMatch(line -> line.startsWith("@RULE"))) {
            throw source.refusal("ruleFile.noPattern", UserFolder.rules());
        }
        List<String> opening = survey.lines.subList(0, Math.min(50, survey.lines.size()));
        if (LINEAR_PROGRAMME.matcher(String.join("\n", opening)).find()) {
            throw source.refusal("grid.linearProgramme");
        }
        List<String> written = survey.written;
        List<String> pairs = written.stream()
                .filter(line -> line.length() <= Label.LONGEST)
                .filter(PAIR.asMatchPredicate())
                .toList();
        // A board two cells wide is a list of pairs too, but only its size has a number above 1.
        Optional<String> coordinates = pairs.stream()
                .filter(pair -> !pair.equals(pairs.get(0)) && pair.matches(".*([2-9]|1\\d|-).*"))
                .findFirst();
        Predicate<String> isOtherRow =
                line -> !pairs.contains(line) && !line.matches(" *[1-9]\\d* *") && symbols.cellsIn(line) > 0;
        if (coordinates.isPresent()
                && Collections.indexOfSubList(written, pairs.subList(pairs.size() - 2, pairs.size())) >= 0
                && written.stream().filter(isOtherRow).count() < 2) {
            throw source.refusal(survey.lines.indexOf(coordinates.get()) + 1, "grid.coordinates");
        }
        List<String> rows = written.stream()
                .filter(line -> symbols.cellsIn(line) > 1)
                .limit(8)
                .toList();
        if (rows.size() == 1
                && SEVERAL_ROWS.matcher(rows.get(0)).find()
                && !GridReader.isSize(rows.get(0))
                && !survey.names(symbols.cellsIn(rows.get(0)))) {
            throw source.refusal(survey.lines.indexOf(rows.get(0)) + 1, "grid.oneLine");
        }
        List<String> split = rows.stream()
                .filter(row -> parts(row, symbols) > 1 && !survey.names(symbols.cellsIn(row)))
                .toList();
        if (split.size() > 1) {
            String row = split.get(0);
            throw source.refusal(
                    survey.lines.indexOf(row) + 1, "grid.sideBySide", parts(row, symbols), symbols.cellsIn(row));
        }
    }

    /** Why no row was found. A block of like lines is a board, though perhaps not of two symbols. */
    public static Refusal whyNone(Source source, Survey survey) {
        for (int i = 1; i < survey.lines.size(); i++) {
            List<String> both = Symbols.split(survey.lines.get(i - 1) + survey.lines.get(i)).stream()
                    .filter(symbol -> !Symbols.SEPARATORS.contains(symbol))
                    .toList();
            Set<String> used = new LinkedHashSet<>(both);
            if (survey.lines.get(i).length() == survey.lines.get(i - 1).length()
                    && used.size() > 2
                    && used.size() <= Math.min(5, both.size() / 2)) {
                return source.refusal(i, "grid.manySymbols", String.join(" ", used));
            }
        }
        boolean pairs = source.head().matches("(?s)[^\\p{L}]*?([(\\[{] *-?\\d+ *, *-?\\d+ *[)\\]}][ ,;]*){2}.*");
        return Refusal.of(pairs ? "grid.coordinates" : "board.none").in(source.name());
    }

    /** Into how many equal parts of three or more cells the row's wider gaps cut it. */
    private static int parts(String line, Symbols symbols) {
        String row = Row.unframed(line, symbols);
        int[] cells = IntStream.range(0, row.length())
                .filter(i -> symbols.meaning(row.charAt(i)) >= 0)
                .toArray();
        int[] gaps = IntStream.range(1, cells.length)
                .map(i -> cells[i] - cells[i - 1])
                .toArray();
        int narrowest = IntStream.of(gaps).min().orElse(0);
        int part = (int) IntStream.of(gaps).takeWhile(gap -> gap == narrowest).count() + 1;
        boolean even = part > 2
                && cells.length % part == 0
                && IntStream.range(0, gaps.length).allMatch(i -> gaps[i] > narrowest == ((i + 1) % part == 0));
        return even ? cells.length / part : 1;
    }
}
