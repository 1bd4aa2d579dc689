package org.ashlife.base;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A CSV as spreadsheets save it: perhaps under a title, with any usual separator, and with empty rows. */
public record HeadedTable(Source source, List<String> header, char separator) {
    private static final int MOST_TITLE_LINES = 100;

    /** Reads up to the first line that passes for the header, with whichever separator makes it one. */
    public static Optional<HeadedTable> find(Source source, Predicate<List<String>> isHeader) {
        for (String line = source.readLine();
                line != null && source.line() < MOST_TITLE_LINES;
                line = source.readLine()) {
            String withTabs =
                    source.head().lines().skip(source.line() - 1).findFirst().orElse(line);
            for (char separator : List.of(';', ',', '\t', '|')) {
                List<String> names = List.of(withTabs.split(Pattern.quote(String.valueOf(separator)), -1));
                if (isHeader.test(names)) {
                    return Optional.of(new HeadedTable(source, names, separator));
                }
            }
        }
        return Optional.empty();
    }

    /** Gives each row's line and its fields, as many as the header has. A refusal is blamed on that line. */
    public void forEachRow(BiConsumer<Long, List<String>> reader) {
        long headerLine = source.line();
        try {
            for (CsvRecord row : CsvReader.builder()
                    .fieldSeparator(separator)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .trimWhitespacesAroundQuotes(true)
                    .ofCsvRecord(source.reader())) {
                long line = headerLine + row.getStartingLineNumber();
                List<String> fields = Stream.concat(
                                row.getFields().stream()
                                        .map(field -> field.replaceAll("[\\h\\v\\x1a]+", " ")
                                                .strip()),
                                Stream.generate(() -> ""))
                        .limit(Math.max(header.size(), row.getFieldCount()))
                        .toList();
                // Decimal commas without quotes push the numbers out of their columns.
                if (fields.stream().skip(header.size()).anyMatch(field -> !field.isEmpty())) {
                    throw source.refusal(line, "sites.extraFields");
                }
                try {
                    if (!fields.stream().allMatch(String::isEmpty)) {
                        reader.accept(line, fields);
                    }
                } catch (Refusal refusal) {
                    throw refusal.at(source.name(), line);
                }
            }
        } catch (CsvParseException damaged) {
            throw Refusal.of("sites.damaged");
        }
    }
}
