package org.ashlife.cli;

import org.ashlife.base.Refusal;
import picocli.CommandLine.Option;

/** The option that says how the ash exercise writes a cloud. */
public final class CloudOption {
    @Option(names = "--cloud", paramLabel = "*|#", descriptionKey = "option.cloud")
    private String symbol = "*";

    public char symbol() {
        if (!symbol.matches("[*#]")) {
            throw Refusal.of("try.badCloud");
        }
        return symbol.charAt(0);
    }
}
