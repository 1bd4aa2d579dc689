package org.ashlife.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableTest {
    @TempDir
    Path folder;

    @Test
    void aWorkbookHasNumbersAsNumbersAndAllElseAsText() throws IOException {
        var table = new Table(
                List.of("name", "day"),
                List.of(
                        List.of("São Miguel; \"PDL\"", new BigDecimal("2.75")),
                        List.of("=1+1", 3),
                        List.of("007", new BigInteger("12345678901234567890"))));
        Path file = folder.resolve("days.XLSX");

        SafeFile.write(file, table.forFile(file));

        try (var book = new ReadableWorkbook(file.toFile())) {
            assertThat(book.getFirstSheet().read())
                    .map(row -> row.stream()
                            .map(cell -> cell.getType() + " " + cell.getRawValue())
                            .toList())
                    .containsExactly(
                            List.of("STRING name", "STRING day"),
                            List.of("STRING São Miguel; \"PDL\"", "NUMBER 2.75"),
                            List.of("STRING =1+1", "NUMBER 3"),
                            List.of("STRING 007", "STRING 12345678901234567890"));
        }
    }

    @Test
    void inCsvNoTextIsAFormula() {
        assertThat(new Table(List.of("a", "b"), List.of(List.of("=1+1", -2))).asText())
                .isEqualTo("a,b\n'=1+1,-2\n");
    }
}
