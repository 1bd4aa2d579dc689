package org.ashlife.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import org.ashlife.cli.option.RuleOptions;
import org.ashlife.io.Refusal;
import org.ashlife.io.Source;
import org.ashlife.life.Marks;
import org.ashlife.life.World;
import org.ashlife.life.format.Format;
import org.ashlife.life.format.LifeFile;
import org.ashlife.life.format.Loss;
import org.ashlife.life.format.Overrides;
import org.ashlife.life.identify.Measures;
import org.ashlife.life.rule.Marked;
import org.ashlife.text.Messages;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints a world after so many generations, in any format. */
@Command(name = "life")
final class LifeCommand extends Subcommand {
    /** Every {@link Format}, and a name that only an object has. */
    enum Output {
        MPS,
        GRID,
        RLE,
        CELLS,
        MC,
        APGCODE
    }

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "option.input")
    private @Nullable Path file;

    @Option(names = "-n", paramLabel = "N", descriptionKey = "option.life.n")
    private @Nullable String count;

    @Option(names = "-o", paramLabel = "OUT", descriptionKey = "option.out")
    private @Nullable Path out;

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
        Overrides overrides = rule.overrides(file).withMarks(marks);
        OptionalLong asked = count == null ? OptionalLong.empty() : OptionalLong.of(generations(count));
        boolean inPlace = Terminal.replaces(out, file);
        LifeFile start = readLife(terminal, file, source -> {
            LifeFile read = LifeFile.read(source, overrides);
            if (inPlace && source.wasReadInPart()) {
                throw Refusal.of("life.readInPart").in(source.name());
            }
            return read;
        });
        Optional<Format> format = formatFor(start);
        if (inPlace) {
            requireWhole(start, format, overrides);
        }
        long generations = asked.orElse(start.asked().orElse(0));
        boolean marked = marks && format.filter(Format::holdsEverything).isPresent();
        LifeFile end;
        try (var progress = new Progress(terminal, generations)) {
            end = about(
                    file,
                    () -> start.with(
                            advanced(start.world(), generations, marked, left -> progress.reach(generations - left)),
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
        if (format.get() == Format.MC && !Format.suitsMacrocells(end.world().rule())) {
            terminal.warn(Messages.get("cli.notForGolly"));
        }
        tellLosses(terminal, start, end, format.get(), overrides);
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

    /** A file is replaced only by its own world, or a later generation of that, in a format that holds all of it. */
    private void requireWhole(LifeFile start, Optional<Format> format, Overrides overrides) {
        Path target = requireNonNull(out);
        boolean changed = (!marks && start.world().rule() instanceof Marked)
                || ((overrides.rule().isPresent() || overrides.edges().isPresent())
                        && !Source.<LifeFile>read(
                                        target, notice -> {}, source -> LifeFile.read(source, overrides.withOwnRule()))
                                .world()
                                .equals(start.world()));
        if (format.isEmpty() || changed || start.asked().isPresent()) {
            throw Refusal.of("error.ownInput").in(target);
        }
        List<String> lost = new ArrayList<>(format.get().losses(start));
        if (start.generation() != 0 && !format.get().holdsEverything()) {
            lost.add(Messages.get("loss.generation"));
        }
        if (!lost.isEmpty()) {
            throw Refusal.of("life.wouldDrop", String.join(", ", lost)).in(target);
        }
    }

    /** A rule or edges that came from an option were never in the file, so they are not missed. */
    private void tellLosses(Terminal terminal, LifeFile start, LifeFile end, Format format, Overrides overrides) {
        LifeFile stated = marks ? start : end;
        Set<Loss> lost = Loss.of(end, format);
        lost.addAll(Loss.of(stated, format));
        if (overrides.rule().isPresent()) {
            lost.remove(Loss.RULE);
        }
        if (overrides.edges().isPresent() || overrides.topology().isPresent() || format == start.format()) {
            lost.remove(Loss.EDGES);
        }
        if (!lost.isEmpty()) {
            terminal.warn(Messages.get(
                    "life.dropped",
                    format.extension(),
                    lost.stream().map(loss -> loss.words(stated.world())).collect(Collectors.joining(", "))));
        }
    }

    /** Marks that will not be written are not worth running. */
    private static World advanced(World start, long generations, boolean marked, LongConsumer stillToGo) {
        return marked
                ? start.advance(generations, stillToGo)
                : Marks.removed(Marks.removedIfIdle(start).advance(generations, stillToGo));
    }
}
