package org.ashlife.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ashlife.ash.plume.AdvisoryKind;
import org.ashlife.ash.plume.EruptionKind;
import org.ashlife.ash.puzzle.PuzzleKind;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.Table;
import org.ashlife.life.format.LifeKind;
import org.ashlife.life.format.Overrides;
import org.ashlife.world.WorldKind;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** What every command shares. Its help text is in the bundles, under its name. */
@Command
abstract class Subcommand implements Callable<Integer> {
    static final List<WorldKind<?>> KINDS_BESIDE_LIFE =
            List.of(PuzzleKind.SCENARIO, new EruptionKind(), new AdvisoryKind());

    @ParentCommand
    private @Nullable Cli parent;

    /** Does the command's work, and gives its exit status. */
    abstract int run(Terminal terminal) throws IOException;

    @Override
    public Integer call() throws IOException {
        return run(requireNonNull(parent).terminal());
    }

    /** Does some work on a file's world, and names the file in any refusal. */
    static <T> T about(@Nullable Path file, Supplier<T> work) {
        try {
            return work.get();
        } catch (Refusal | OutOfMemoryError failure) {
            throw Refusal.from(failure).in(Terminal.nameOf(file));
        }
    }

    static void protect(@Nullable Path input, @Nullable Path output) throws IOException {
        if (Terminal.replaces(output, input)) {
            throw Refusal.of("error.ownInput").in(requireNonNull(output));
        }
    }

    static <T> T readLife(Terminal terminal, @Nullable Path file, Function<Source, T> parser) {
        return terminal.read(file, source -> LifeKind.USUAL.readAmong(KINDS_BESIDE_LIFE, source, parser));
    }

    static boolean isAshMap(Source source, Overrides overrides) {
        return WorldKind.likeliest(source, List.of(new LifeKind(overrides), PuzzleKind.SCENARIO))
                        .get(0)
                == PuzzleKind.SCENARIO;
    }

    /** A command that prints its result, unless a file is named for it. */
    abstract static class Printing extends Subcommand {
        @Option(names = "-o", paramLabel = "OUT", descriptionKey = "option.out", order = 96)
        @Nullable
        Path out;

        /** A workbook can hold nothing else. */
        boolean wantsTable(boolean asked) {
            return asked || Table.isWorkbook(out);
        }
    }

    /** One that also reads standard input, unless a file is named. */
    abstract static class Filter extends Printing {
        @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "option.input")
        @Nullable
        Path file;
    }
}
