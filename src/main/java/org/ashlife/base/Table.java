package org.ashlife.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/**
 * A table for a spreadsheet: CSV that is the same in every locale, or a workbook if the file's name asks for one. A cell
 * is a number or text, and no spreadsheet runs the text as a formula.
 */
public record Table(List<String> header, Iterable<? extends List<?>> rows) implements Content {
    /** The extensions that it can be written with, the best for a spreadsheet first. */
    public static final List<String> EXTENSIONS = List.of("xlsx", "csv");

    private static final int LONGEST_TEXT = 32_767;
    private static final int EXACT_DIGITS = 15;

    public static boolean isWorkbook(@Nullable Path file) {
        return file != null && file.toString().toLowerCase(Locale.ROOT).endsWith(".xlsx");
    }

    /** With at most so many decimals, and no zeros at the end. */
    public static BigDecimal number(double value, int decimals) {
        return new BigDecimal(BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString());
    }

    /** The rows under the header of a table that ships with the program. */
    public static Stream<List<String>> rowsOf(Source source) {
        return CsvReader.builder().ofCsvRecord(source.reader()).stream().skip(1).map(CsvRecord::getFields);
    }

    @Override
    public void writeTo(OutputStream bytes) throws IOException {
        Content.text(out -> {
                    CsvWriter csv =
                            CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
                    csv.writeRecord(header);
                    rows.forEach(row ->
                            csv.writeRecord(row.stream().map(Table::field).toList()));
                    csv.flush();
                })
                .writeTo(bytes);
    }

    @Override
    public Content forFile(Path file) {
        return isWorkbook(file) ? this::writeWorkbook : Content.super.forFile(file);
    }

    /** Without a byte-order mark, Excel garbles the accents of a CSV that is opened by a double click. */
    public Content forExcel() {
        return out -> {
            out.write("\uFEFF".getBytes(UTF_8));
            writeTo(out);
        };
    }

    private static String field(Object cell) {
        return cell instanceof String text && text.matches("(?s)(\\s*[=+\\-@]|[\t\r]).*")
                ? "'" + text
                : cell.toString();
    }

    private void writeWorkbook(OutputStream out) throws IOException {
        var book = new Workbook(CloseShieldOutputStream.wrap(out), "Ashlife", null);
        Worksheet sheet = book.newWorksheet("Ashlife");
        put(header, sheet, 0);
        sheet.range(0, 0, 0, header.size() - 1).style().bold().set();
        sheet.freezePane(0, 1);
        int count = 0;
        for (List<?> row : rows) {
            Cancellation.check();
            if (++count == Worksheet.MAX_ROWS) {
                throw Refusal.of("limit.workbook", Worksheet.MAX_ROWS, LONGEST_TEXT);
            }
            put(row, sheet, count);
        }
        book.finish();
    }

    private static void put(List<?> row, Worksheet sheet, int index) {
        for (int column = 0; column < row.size(); column++) {
            String text = row.get(column).toString();
            if (text.length() > LONGEST_TEXT) {
                throw Refusal.of("limit.workbook", Worksheet.MAX_ROWS, LONGEST_TEXT);
            }
            // A spreadsheet would round a longer number.
            if (row.get(column) instanceof Number number && new BigDecimal(text).precision() <= EXACT_DIGITS) {
                sheet.value(index, column, number);
            } else if (!text.isEmpty()) {
                sheet.value(index, column, text);
            }
        }
    }
}
