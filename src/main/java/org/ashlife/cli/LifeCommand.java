package org.ashlife.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ashlife.cli.option.RuleOptions;
import org.ashlife.io.Refusal;
import org.ashlife.io.Source;
import org.ashlife.life.Edges;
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

        var readInPart = new AtomicBoolean();
        LifeFile start = readLife(terminal, file, source -> {
            LifeFile read = LifeFile.read(source, overrides);
            readInPart.set(source.wasReadInPart());
            return read;
        });
        Optional<Format> format = formatFor(start);
        if (Terminal.replaces(out, file)) {
            requireWhole(start, format, overrides);
            if (readInPart.get()) {
                throw Refusal.of("life.readInPart").in(Terminal.nameOf(file));
            }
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
        if (format.isEmpty()) {
            throw Refusal.of("error.ownInput").in(target);
        }
        Overrides own = overrides.withOwnRule();
        List<String> lost = new ArrayList<>(format.get().losses(start));
        if ((!marks && start.world().rule() instanceof Marked)
                || (!own.equals(overrides) && !worldIn(target, own).equals(start.world()))) {
            lost.add(Messages.get("loss.ownRule"));
        }
        if (start.asked().isPresent()
                || (start.generation() != 0 && !format.get().holdsEverything())) {
            lost.add(Messages.get("loss.generation"));
        }
        if (lost.isEmpty() && !keepsPlace(start, format.get(), target, own)) {
            lost.add(Messages.get("loss.margins"));
        }
        if (!lost.isEmpty()) {
            throw Refusal.of("life.wouldDrop", String.join(", ", lost)).in(target);
        }
    }

    /** Plain rows have no position, and their dead margins are the board once they are given edges. */
    private static boolean keepsPlace(LifeFile start, Format format, Path file, Overrides own) {
        if (format.holdsEverything() && start.format() != Format.CELLS) {
            return true;
        }
        Overrides walled = own.withEdges(Edges.WALLED);
        String text = format.content(start).asText();
        return Stream.of(own, walled)
                .allMatch(reading -> worldIn(file, reading)
                        .equals(Source.read(
                                "",
                                text,
                                notice -> {},
                                source -> LifeFile.read(source, reading).world())));
    }

    private static World worldIn(Path file, Overrides overrides) {
        return Source.read(
                file, notice -> {}, source -> LifeFile.read(source, overrides).world());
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
