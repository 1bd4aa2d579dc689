package org.ashlife;

import org.ashlife.cli.Cli;
import org.ashlife.cli.Terminal;

/** Starts Ashlife. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(Cli.run(Terminal.system(), files -> {}, arguments));
    }
}
