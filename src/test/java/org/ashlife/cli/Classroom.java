package org.ashlife.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.ashlife.homework.exercise.Classes;

/** A folder to write a class in, and the commands that a teacher runs on it. A word that starts with {@code @} is a file in it. */
record Classroom(Path folder) {

    String write(String name, String text) throws IOException {
        FileUtils.write(folder.resolve(name).toFile(), text, UTF_8);
        return folder.resolve(name).toString();
    }

    void zip(String name, Object... entries) throws IOException {
        Files.write(folder.resolve(name), Classes.zip(UTF_8, entries));
    }

    String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    CliTest.Result run(String line) {
        return CliTest.run(
                "",
                Stream.of(line.split(" ", -1))
                        .map(word -> word.startsWith("@")
                                ? folder.resolve(word.substring(1)).toString()
                                : word)
                        .toArray(String[]::new));
    }

    /** The table of a {@code grade} line, less the column of files. */
    List<String> rows(String line) {
        CliTest.Result result = run("grade " + line + " --csv");
        assertThat(result.out()).as(result.err()).startsWith("student,verdict,causes,file,id,score");
        return CsvReader.builder().ofCsvRecord(result.out()).stream()
                .skip(1)
                .map(row -> Stream.of(0, 4, 1, 2, 5)
                        .map(row::getField)
                        .filter(field -> !field.isEmpty())
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
