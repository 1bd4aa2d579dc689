package org.ashlife.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.ashlife.base.Content;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.SafeFile;
import org.ashlife.base.Table;
import org.ashlife.life.SoupSymmetry;
import org.ashlife.life.census.Census;
import org.ashlife.life.census.Haul;
import org.ashlife.life.census.Soups;
import org.ashlife.life.format.Format;
import org.ashlife.life.format.LifeFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Counts the objects that random soups leave, adds up such counts, or prints one of the soups. */
final class CensusCommand extends Subcommand.Printing {
    @Option(names = "--soups", paramLabel = "N", descriptionKey = "option.census.soups")
    private @Nullable String count;

    @Option(names = "--seed", paramLabel = "TEXT", descriptionKey = "option.census.seed")
    private @Nullable String seed;

    @Option(names = "--from", paramLabel = "INDEX", descriptionKey = "option.census.from")
    private @Nullable String from;

    @Option(names = "--rule", paramLabel = "RULE", descriptionKey = "option.census.rule")
    private @Nullable String rule;

    @Option(names = "--symmetry", paramLabel = "NAME", descriptionKey = "option.census.symmetry")
    private @Nullable String symmetry;

    @Option(names = "--csv", descriptionKey = "option.census.csv")
    private boolean csv;

    @Option(names = "--merge", paramLabel = "FILE", arity = "1..*", descriptionKey = "option.census.merge")
    private List<Path> tables = new ArrayList<>();

    @Option(names = "--soup", paramLabel = "INDEX", descriptionKey = "option.census.soup")
    private @Nullable String soup;

    @Override
    int run(Terminal terminal) throws IOException {
        boolean namesSoups = Stream.of(seed, rule, symmetry).anyMatch(Objects::nonNull);
        if (count != null && soup == null && tables.isEmpty()) {
            return count(terminal, from == null ? 0 : Census.number(from), Census.number(count));
        }
        if (soup != null && count == null && from == null && !csv && tables.isEmpty()) {
            Format format = Optional.ofNullable(out).flatMap(Format::forFile).orElse(Format.RLE);
            terminal.write(out, format.content(LifeFile.of(soups().soup(Census.number(soup)))));
        } else if (!tables.isEmpty() && count == null && soup == null && from == null && !namesSoups) {
            terminal.write(out, merged(terminal).table());
        } else {
            throw Refusal.of("census.usage");
        }
        return Cli.DONE;
    }

    private Soups soups() {
        return Soups.of(
                seed == null ? Soups.USUAL_SEED : seed,
                symmetry == null ? SoupSymmetry.C1 : SoupSymmetry.named(symmetry),
                rule == null ? "Life" : rule);
    }

    private int count(Terminal terminal, long first, long soups) throws IOException {
        var census = new Census(soups(), first, soups);
        if (out != null) {
            // This also readies SafeFile, which could not add its own hook once Ctrl+C has been pressed.
            SafeFile.check(out);
        }
        try (var stop = new CtrlC()) {
            try (var progress = new Progress(terminal, soups)) {
                stop.during(() -> census.run(next -> progress.reach(next - first)));
            }
            Census.Standing end = census.standing();
            long left = first + soups - end.next();
            if (left > 0) {
                terminal.warn(Messages.get(
                        "census.stopped", end.next() - first, Long.toString(end.next()), Long.toString(left)));
            }
            Content result = wantsTable(csv || isCsv()) ? end.haul().table() : summary(end.haul(), end.next() - first);
            try {
                terminal.write(out, result);
            } catch (Refusal unsaved) {
                terminal.print(result);
                throw unsaved;
            }
            return left > 0 ? CtrlC.STATUS : Cli.DONE;
        }
    }

    private boolean isCsv() {
        return out != null && out.toString().toLowerCase(Locale.ROOT).endsWith(".csv");
    }

    private static Content summary(Haul haul, long soups) {
        var lines = new StringJoiner("\n").add(Messages.get("census.total", soups, haul.objects()));
        for (Haul.Kind kind : haul.commonestFirst()) {
            lines.add(String.format(Messages.language(), "%,14d  ", kind.count())
                    + Messages.get(
                            kind.name().isEmpty() ? "census.line" : "census.namedLine",
                            kind.code(),
                            Long.toString(kind.soup()),
                            kind.words()));
        }
        return Terminal.line(lines.toString());
    }

    private Haul merged(Terminal terminal) throws IOException {
        var sum = new Haul();
        Map<Long, String> named = new HashMap<>();
        for (Path file : tables) {
            protect(file, out);
            if (Table.isWorkbook(file)) {
                throw Refusal.of("census.workbook").in(file);
            }
            for (Haul part : terminal.read(file, Haul::read)) {
                // Parts of one census can share no soup.
                Set<Long> soups = part.firstSoups();
                soups.stream()
                        .filter(named::containsKey)
                        .findFirst()
                        .ifPresent(shared -> terminal.warn(Messages.get(
                                "census.overlap",
                                requireNonNull(named.get(shared)),
                                Terminal.nameOf(file),
                                shared.toString())));
                soups.forEach(index -> named.put(index, Terminal.nameOf(file)));
                sum.add(part);
            }
        }
        return sum;
    }
}
