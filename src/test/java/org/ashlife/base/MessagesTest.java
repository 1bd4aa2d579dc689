package org.ashlife.base;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.StringReader;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;

class MessagesTest {
    private static final Pattern LITERAL = Pattern.compile("\"((?:[^\"\\\\\n]|\\\\.)*+)\"");

    /** Libraries and data name these, so the code does not spell them out. */
    private static final Pattern NAMED_ELSEWHERE =
            Pattern.compile("(ashlife|usage|library|object|example|type|state)\\..*");

    /** Names of files, settings and fields. */
    private static final List<String> NO_KEYS = List.of(
            "ashlife.css",
            "board.txt",
            "exercise.json",
            "statement.html",
            "recovery.properties",
            "trial.folder",
            "trial.task",
            "winds.grid.sheets");

    private final String code = code();
    private final Set<String> literals =
            LITERAL.matcher(code).results().map(found -> found.group(1)).collect(Collectors.toSet());
    private final List<String> keys = Messages.SUBJECTS.stream()
            .flatMap(subject -> bundle(subject).stringPropertyNames().stream())
            .toList();

    @Test
    void bothLanguagesHaveTheSameKeysAndArguments() {
        for (String subject : Messages.SUBJECTS) {
            Properties english = bundle(subject);
            Properties portuguese = bundle(subject + "_pt");

            assertThat(portuguese.keySet()).isEqualTo(english.keySet());
            for (String key : english.stringPropertyNames()) {
                assertThat(arguments(portuguese.getProperty(key)))
                        .as(key)
                        .isEqualTo(arguments(english.getProperty(key)));
            }
        }
        assertThat(keys).doesNotHaveDuplicates();
    }

    @Test
    void whateverLooksLikeAKeyIsOneOrStartsOne() {
        Set<String> groups = keys.stream().map(key -> key.split("\\.", 2)[0]).collect(Collectors.toSet());

        assertThat(literals)
                .filteredOn(text -> text.matches("\\w+\\.[\\w.-]*") && groups.contains(text.split("\\.", 2)[0]))
                .filteredOn(text -> keys.stream().noneMatch(key -> key.startsWith(text)))
                .isSubsetOf(NO_KEYS);
    }

    /** A key is spelled out, or is put together from literals and the names of constants. */
    @Test
    void noKeyIsDead() {
        Set<String> parts = new HashSet<>(literals);
        Pattern.compile("\\b[A-Z][A-Z_\\d]*\\b|\\b\\d\\b")
                .matcher(code)
                .results()
                .map(constant -> constant.group().toLowerCase(Locale.ROOT))
                .forEach(name -> parts.addAll(List.of(name, name.replace('_', '-'))));

        assertThat(keys)
                .filteredOn(key -> !NAMED_ELSEWHERE.matcher(key).matches() && !isMadeOf(key, parts))
                .isEmpty();
    }

    private static boolean isMadeOf(String key, Set<String> parts) {
        return parts.contains(key)
                || IntStream.range(2, key.length())
                        .filter(at -> key.charAt(at) == '.'
                                || key.charAt(at - 1) == '.'
                                || Character.isUpperCase(key.charAt(at)))
                        .anyMatch(at -> parts.contains(key.substring(0, at))
                                && (isMadeOf(key.substring(at), parts)
                                        || (key.charAt(at) == '.' && isMadeOf(key.substring(at + 1), parts))));
    }

    private static Set<String> arguments(String pattern) {
        return Pattern.compile("\\{(\\d)")
                .matcher(pattern)
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
    }

    private static String code() {
        return FileUtils.listFiles(new File("src/main"), new String[] {"java", "html"}, true).stream()
                .map(file -> Uncheck.get(() -> Files.readString(file.toPath())))
                .collect(Collectors.joining())
                .replace("'\"'", "")
                .replaceAll("\\{\\{[#/]say}}", "\"");
    }

    private static Properties bundle(String name) {
        var properties = new Properties();
        Uncheck.run(() ->
                properties.load(new StringReader(IOUtils.resourceToString("/words/" + name + ".properties", UTF_8))));
        return properties;
    }
}
