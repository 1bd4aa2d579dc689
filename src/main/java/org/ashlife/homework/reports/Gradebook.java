package org.ashlife.homework.reports;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.ashlife.base.Content;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.Table;
import org.ashlife.base.Typed;
import org.ashlife.base.Words;
import org.ashlife.homework.classes.Mark;
import org.ashlife.homework.classes.Participant;
import org.ashlife.homework.classes.Student;
import org.ashlife.homework.marking.Grade;
import org.jsoup.nodes.Entities;

/**
 * Moodle's offline grading worksheet, with the grades filled in. Its headers are in the teacher's language, so the
 * columns are told by what they hold.
 *
 * @param remarks whom it has no place for
 */
public record Gradebook(Content content, int filled, List<Words> remarks) {

    private static final Pattern IDENTIFIER = Pattern.compile("\\D*(\\d+)");
    private static final Pattern NUMBER = Pattern.compile("\\d+([.,]\\d+)?");
    private static final Pattern COMMENTS = Pattern.compile("(?i)[ck]omm?ent|feedback|retroalim");
    private static final Pattern GROUP = Pattern.compile("(?i)gro?[eu]p|team|equip");
    private static final int MOST_CHARACTERS = 32 << 20;

    /** Refuses a file that is no worksheet of these students, before they are marked. */
    public static void check(Path worksheet, List<Student> students) {
        Function<Student, Mark> unmarked =
                student -> Mark.without(student.who(), Mark.Result.MISSING, "", Refusal.of("class.noMarks"));
        var unused = fill(
                worksheet,
                students.stream()
                        .map(unmarked)
                        .map(mark -> Grade.of(mark, 1, Map.of(), Map.of()))
                        .toList());
    }

    private static char separatorOf(String text) {
        return Stream.of(',', ';', '\t', ':')
                .filter(sign -> maximumColumn(rows(text, sign)) > 0)
                .findFirst()
                .orElseThrow(() -> Refusal.of("gradebook.notOne"));
    }

    public static Gradebook fill(Path worksheet, List<Grade> grades) {
        if (Table.isWorkbook(worksheet)) {
            throw Refusal.of("gradebook.notOne").in(worksheet);
        }
        return Source.read(worksheet, warning -> {}, source -> {
            var text = new StringWriter();
            Uncheck.get(() -> IOUtils.copyLarge(source.reader(), text, 0, MOST_CHARACTERS));
            if (text.getBuffer().length() == MOST_CHARACTERS) {
                throw source.refusal("gradebook.notOne");
            }
            return source.whole(() -> fill(text.toString(), source.head().contains("\r\n"), grades));
        });
    }

    private static Gradebook fill(String text, boolean hasWindowsLines, List<Grade> grades) {
        char separator = separatorOf(text);
        List<List<String>> rows = rows(text, separator);
        List<List<String>> people = rows.subList(1, rows.size());
        int maximum = maximumColumn(rows);
        int last = rows.get(0).size() - 1;
        boolean takesComments =
                last > maximum && COMMENTS.matcher(rows.get(0).get(last)).find();
        boolean areIndividuals = people.stream().anyMatch(row -> grades.stream().anyMatch(grade -> isOf(grade, row)));
        OptionalInt groups = IntStream.range(2, areIndividuals ? 2 : maximum - 1)
                .filter(column -> GROUP.matcher(rows.get(0).get(column)).find())
                .filter(column -> people.stream()
                        .anyMatch(row -> grades.stream().anyMatch(grade -> isNamed(grade, row.get(column)))))
                .findFirst();

        Set<Grade> placed = Collections.newSetFromMap(new IdentityHashMap<>());
        int filled = 0;
        for (List<String> row : people) {
            List<Grade> own = grades.stream()
                    .filter(grade -> groups.isPresent() ? isNamed(grade, row.get(groups.getAsInt())) : isOf(grade, row))
                    .toList();
            if (own.size() > 1) {
                throw Refusal.of(
                        "gradebook.twice",
                        own.get(0).mark().student(),
                        own.get(1).mark().student());
            }
            for (Grade grade : own) {
                placed.add(grade);
                boolean hasComma =
                        row.get(maximum).contains(",") || (!row.get(maximum).contains(".") && separator == ';');
                // Some versions of Moodle skip a bare 0, so the decimals are always written.
                Optional<String> score = grade.scoreOutOf(Typed.decimal(row.get(maximum)))
                        .map(number -> number.setScale(2).toPlainString());
                score.ifPresent(number -> row.set(maximum - 1, hasComma ? number.replace('.', ',') : number));
                filled += score.isPresent() ? 1 : 0;
                if (takesComments && !grade.comment().isEmpty()) {
                    row.set(last, html(grade.comment()));
                }
            }
        }
        if (placed.isEmpty()) {
            throw Refusal.of("gradebook.otherClass");
        }
        List<Words> remarks = new ArrayList<>();
        List<String> rowless = grades.stream()
                .filter(grade -> !placed.contains(grade))
                .map(grade -> grade.mark().student().label())
                .toList();
        if (!rowless.isEmpty()) {
            remarks.add(Words.of("gradebook.noRow", String.join(", ", rowless)));
        }
        if (!takesComments && grades.stream().anyMatch(grade -> !grade.comment().isEmpty())) {
            remarks.add(Words.of("gradebook.noComments"));
        }
        return new Gradebook(
                content(
                        rows,
                        separator,
                        hasWindowsLines,
                        text.lines().limit(1).anyMatch(header -> header.contains("\""))),
                filled,
                remarks);
    }

    /** Rows that a spreadsheet has cut short get their empty cells back. */
    private static List<List<String>> rows(String text, char separator) {
        try {
            List<List<String>> rows = CsvReader.builder()
                    .fieldSeparator(separator)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .ofCsvRecord(text)
                    .stream()
                    .<List<String>>map(row -> new ArrayList<>(row.getFields()))
                    .filter(row -> !row.stream().allMatch(cell -> cell.matches("[\\s\\x1a]*"))
                            && !row.get(0).startsWith("sep="))
                    .toList();
            rows.forEach(row ->
                    row.addAll(Collections.nCopies(Math.max(0, rows.get(0).size() - row.size()), "")));
            return rows;
        } catch (CsvParseException otherSeparator) {
            return List.of();
        }
    }

    /** The last column that has one number for everyone, and grades or nothing to its left; or else 0. */
    private static int maximumColumn(List<List<String>> rows) {
        if (rows.size() < 2
                || !rows.stream()
                        .skip(1)
                        .allMatch(row -> row.size() == rows.get(0).size()
                                && IDENTIFIER.matcher(row.get(0).strip()).matches())) {
            return 0;
        }
        return IntStream.range(2, rows.get(0).size())
                .filter(column ->
                        NUMBER.matcher(rows.get(1).get(column).strip()).matches())
                .filter(column -> rows.stream()
                        .skip(1)
                        .allMatch(row -> row.get(column)
                                        .strip()
                                        .equals(rows.get(1).get(column).strip())
                                && (row.get(column - 1).matches("\\s*-?\\s*")
                                        || NUMBER.matcher(row.get(column - 1).strip())
                                                .matches())))
                .max()
                .orElse(0);
    }

    /** A group's number may be some participant's too, so the name must agree as well. Under blind marking it is the identifier's. */
    private static boolean isOf(Grade grade, List<String> row) {
        Participant student = grade.mark().student();
        if (!row.get(0).replaceAll("\\D", "").equals(student.id())) {
            return false;
        }
        String name = letters(student.name());
        return wordsOf(student.name()).equals(wordsOf(row.get(1)))
                || Stream.of(row.get(0).replaceAll("\\d", ""), row.get(1))
                        .map(Gradebook::letters)
                        .anyMatch(cell -> !cell.isEmpty() && (cell.contains(name) || name.contains(cell)));
    }

    /** A family name may come first or last. */
    private static Set<String> wordsOf(String name) {
        return Set.copyOf(List.of(Messages.folded(name).split("[^\\p{L}\\p{N}]+")));
    }

    private static boolean isNamed(Grade grade, String group) {
        return !letters(group).isEmpty()
                && letters(grade.mark().student().name()).equals(letters(group));
    }

    /** A folder's name has lost the signs that no file may have. */
    private static String letters(String name) {
        return Messages.folded(name).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    /** Moodle takes a comment as HTML. Its first sign is spelled out if a spreadsheet would run it. */
    private static String html(String comment) {
        String text = Entities.escape(comment).replace("\n", "<br>");
        return text.matches("(?s)[=+\\-@].*") ? "&#" + (int) text.charAt(0) + ";" + text.substring(1) : text;
    }

    /** Moodle quotes whatever has a space. */
    private static Content content(
            List<List<String>> rows, char separator, boolean hasWindowsLines, boolean quotesSpaces) {
        return Content.text(out -> {
            out.write('\uFEFF');
            CsvWriter csv = CsvWriter.builder()
                    .fieldSeparator(separator)
                    .lineDelimiter(hasWindowsLines ? LineDelimiter.CRLF : LineDelimiter.LF)
                    .quoteStrategy(new QuoteStrategy() {
                        @Override
                        public boolean quoteValue(int line, int column, String value) {
                            return quotesSpaces && value.contains(" ");
                        }
                    })
                    .build(out);
            rows.forEach(csv::writeRecord);
            csv.flush();
        });
    }
}
