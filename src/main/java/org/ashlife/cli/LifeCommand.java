package org.ashlife.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicBoolean;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.base.Words;
import org.ashlife.life.format.Format;
import org.ashlife.life.format.LifeFile;
import org.ashlife.life.format.LifeKind;
import org.ashlife.life.identify.Measures;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints a world after so many generations, in any format. */
final class LifeCommand extends Subcommand.Filter {
    /** Every {@link Format}, and a name that only an object has. */
    enum Output {
        MPS,
        GRID,
        RLE,
        CELLS,
        MC,
        APGCODE
    }

    @Option(names = "-n", paramLabel = "N", descriptionKey = "option.life.n")
    private @Nullable String count;

    @Option(names = "--to", paramLabel = "FORMAT", descriptionKey = "option.life.to")
    private @Nullable Output to;

    @Mixin
    private RuleOptions rule = new RuleOptions();

    @Option(names = "--population", descriptionKey = "option.life.population")
    private boolean population;

    @Option(
            names = "--marks",
            negatable = true,
            defaultValue = "true",
            fallbackValue = "true",
            descriptionKey = "option.life.marks")
    private boolean marks;

    @Override
    int run(Terminal terminal) throws IOException {
        var life = new LifeKind(rule.overrides(file).withMarks(marks));
        OptionalLong asked = count == null ? OptionalLong.empty() : OptionalLong.of(Typed.count(count));
        var readInPart = new AtomicBoolean();
        LifeFile start = readLife(terminal, file, source -> {
            LifeFile read = LifeFile.read(source, life.overrides());
            readInPart.set(source.wasReadInPart());
            return read;
        });
        Optional<Format> format = formatFor(start);
        if (out != null && Terminal.replaces(out, file)) {
            Path own = out;
            List<Words> lost = life.lostInPlace(
                    own,
                    start,
                    format.orElseThrow(() -> Refusal.of("error.ownInput").in(own)));
            if (!lost.isEmpty() || readInPart.get()) {
                throw Refusal.of(lost.isEmpty() ? "life.readInPart" : "life.wouldDrop", Words.joined(", ", lost))
                        .in(own);
            }
        }
        long generations = asked.orElse(start.asked().orElse(0));
        boolean whole = format.filter(Format::holdsEverything).isPresent();
        LifeFile end;
        try (var progress = new Progress(terminal, generations)) {
            end = about(
                    file,
                    () -> start.with(
                            life.advanced(
                                    start.world(), generations, whole, left -> progress.reach(generations - left)),
                            generations));
        }
        if (format.isEmpty()) {
            terminal.write(
                    out,
                    Terminal.line(
                            population
                                    ? end.world().population().toString()
                                    : about(file, () -> Measures.apgcode(end.world()))));
            return Cli.DONE;
        }
        terminal.write(out, about(file, () -> format.get().content(end)));
        if (format.get() == Format.MC && !end.world().rule().suitsMacrocells()) {
            terminal.warn(Messages.get("cli.notForGolly"));
        }
        List<Words> dropped = life.dropped(start, end, format.get());
        if (!dropped.isEmpty()) {
            terminal.warn(Messages.get("life.dropped", format.get().extension(), Words.joined(", ", dropped)));
        }
        return Cli.DONE;
    }

    /** None if only a number or a name is asked for. */
    private Optional<Format> formatFor(LifeFile start) {
        if (population || to == Output.APGCODE) {
            return Optional.empty();
        }
        return Optional.ofNullable(to)
                .map(chosen -> Format.valueOf(chosen.name()))
                .or(() -> Optional.ofNullable(out).flatMap(Format::forFile))
                .or(() -> Optional.of(start.format()));
    }
}
