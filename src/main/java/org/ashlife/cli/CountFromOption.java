package org.ashlife.cli;

import org.ashlife.base.Refusal;
import picocli.CommandLine.Option;

/** The option that says what the first row and column are called. */
public final class CountFromOption {
    @Option(names = "--count-from", paramLabel = "0|1", descriptionKey = "option.countFrom")
    private String text = "1";

    public static int zeroOrOne(String text, String option) {
        if (!text.matches("[01]")) {
            throw Refusal.of("cli.badValue", text, option);
        }
        return Integer.parseInt(text);
    }

    public int value() {
        return zeroOrOne(text, "--count-from");
    }
}
