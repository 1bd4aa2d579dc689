package org.ashlife.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ashlife.ash.plume.AdvisoryKind;
import org.ashlife.ash.plume.EruptionKind;
import org.ashlife.ash.puzzle.PuzzleKind;
import org.ashlife.base.Messages;
import org.ashlife.base.Source;
import org.ashlife.life.format.LifeFile;
import org.ashlife.life.format.LifeKind;
import org.ashlife.life.format.Overrides;
import org.ashlife.world.WorldKind;

/**
 * How files are read: the command line's {@code --rule}, {@code --rules}, {@code --edges} and {@code --cells}.
 *
 * <pre>{@code
 * Reading.USUAL.withEdges(Edges.WRAPPED).withCells("-X").pattern(Path.of("board.txt"))
 * }</pre>
 */
public final class Reading {
    /** Takes everything from the file, and keeps its warnings to itself. */
    public static final Reading USUAL =
            new Reading(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), warning -> {});

    private static final List<WorldKind<?>> KINDS_BESIDE_LIFE =
            List.of(PuzzleKind.SCENARIO, new EruptionKind(), new AdvisoryKind());

    private final Optional<String> rule;
    private final Optional<Path> rules;
    private final Optional<Edges> edges;
    private final Optional<String> cells;
    private final Consumer<String> warnings;

    private Reading(
            Optional<String> rule,
            Optional<Path> rules,
            Optional<Edges> edges,
            Optional<String> cells,
            Consumer<String> warnings) {
        this.rule = rule;
        this.rules = rules;
        this.edges = edges;
        this.cells = cells;
        this.warnings = warnings;
    }

    /** Every kind of world. Where a text could be several, the first is taken. */
    static List<WorldKind<?>> kinds(Overrides overrides) {
        return Stream.concat(Stream.of(new LifeKind(overrides)), KINDS_BESIDE_LIFE.stream())
                .toList();
    }

    /** With this rule in place of the file's own, such as {@code B36/S23} or {@code B3/S23:T30,20}. */
    public Reading withRule(String name) {
        return new Reading(Optional.of(name), rules, edges, cells, warnings);
    }

    /** Also looking for rule files in this folder. */
    public Reading withRulesIn(Path folder) {
        return new Reading(rule, Optional.of(folder), edges, cells, warnings);
    }

    /** With these edges in place of the file's own. A drawn grid keeps its dead margins. */
    public Reading withEdges(Edges chosen) {
        return new Reading(rule, rules, Optional.of(chosen), cells, warnings);
    }

    /** With the dead symbol and then the live one, such as {@code "-X"}, where they would be learnt from the file. */
    public Reading withCells(String deadThenAlive) {
        return new Reading(rule, rules, edges, Optional.of(deadThenAlive), warnings);
    }

    /** Telling this listener how a file was taken, where that may surprise. */
    public Reading onWarning(Consumer<String> listener) {
        return new Reading(rule, rules, edges, cells, listener);
    }

    /** Reads Life in any format. Of a history, it takes the first board. */
    public Pattern pattern(Path file) {
        return read(file, Reading::pattern);
    }

    /** As {@link #pattern(Path)}. The name is for messages, and the stream is left open. */
    public Pattern pattern(InputStream bytes, String name) {
        return read(bytes, name, Reading::pattern);
    }

    /** The start of whatever a file holds: Life, an ash map, an eruption or an advisory. */
    public Picture picture(Path file) {
        return read(file, Reading::picture);
    }

    /** As {@link #picture(Path)}. The name is for messages and the title, and the stream is left open. */
    public Picture picture(InputStream bytes, String name) {
        return read(bytes, name, Reading::picture);
    }

    static Pattern pattern(Source source, Overrides overrides) {
        return new Pattern(
                nameOf(source),
                new LifeKind(overrides).readAmong(KINDS_BESIDE_LIFE, source, text -> LifeFile.read(text, overrides)));
    }

    static AshMap ashMap(Source source, Overrides unused) {
        return new AshMap(
                nameOf(source),
                PuzzleKind.SCENARIO
                        .readAmong(KINDS_BESIDE_LIFE, source, PuzzleKind.SCENARIO::read)
                        .scenario());
    }

    private static Picture picture(Source source, Overrides overrides) {
        return Picture.read(WorldKind.likeliest(source, kinds(overrides)).get(0), source);
    }

    <T> T read(Path file, BiFunction<Source, Overrides, T> parser) {
        return AshlifeException.guarding("", () -> {
            Overrides overrides = overrides(Optional.of(file));
            return Source.read(file, warnings, source -> parser.apply(source, overrides));
        });
    }

    <T> T read(String text, BiFunction<Source, Overrides, T> parser) {
        return read(new ByteArrayInputStream(text.getBytes(UTF_8)), Messages.get("error.text"), parser);
    }

    private <T> T read(InputStream bytes, String name, BiFunction<Source, Overrides, T> parser) {
        return AshlifeException.guarding("", () -> {
            Overrides overrides = overrides(Optional.empty());
            return Source.read(name, bytes, warnings, source -> parser.apply(source, overrides));
        });
    }

    /** A text is named only beside one of its lines. */
    private static String nameOf(Source source) {
        return source.name().equals(Messages.get("error.text")) ? "" : source.name();
    }

    private Overrides overrides(Optional<Path> file) {
        return Overrides.typed(rule, edges.map(Edges::inside), cells, rules, file);
    }
}
