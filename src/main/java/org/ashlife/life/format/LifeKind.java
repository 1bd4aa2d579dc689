package org.ashlife.life.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.ashlife.base.Content;
import org.ashlife.base.Source;
import org.ashlife.base.Words;
import org.ashlife.life.Edges;
import org.ashlife.life.LifeLook;
import org.ashlife.life.LifeSimulation;
import org.ashlife.life.Marks;
import org.ashlife.life.World;
import org.ashlife.world.Look;
import org.ashlife.world.Theme;
import org.ashlife.world.WorldKind;
import org.ashlife.world.reading.Survey;
import org.ashlife.world.reading.Symbols;
import org.ashlife.world.timeline.Run;
import org.ashlife.world.timeline.Simulation;

/** Life and its kin, as boards and as patterns, read with what the user has asked for. */
public record LifeKind(Overrides overrides) implements WorldKind<World> {
    public static final LifeKind USUAL = new LifeKind(Overrides.NONE);

    /** Past this many live cells, a macrocell file is usually far smaller than RLE. */
    private static final double LARGE = 1e6;

    @Override
    public String key() {
        return "genre.life";
    }

    /** Any text may be a board, in some pair of symbols. */
    @Override
    public Claim claim(Source source) {
        boolean marked = overrides.cells().isPresent()
                || !Set.of(Layout.BOARDS, Layout.CELLS, Layout.NONE).contains(Layout.of(source))
                || new Survey(source).symbols().filter(LifeKind::areOnlyLifes).isPresent();
        return marked ? Claim.MARKED : Claim.POSSIBLE;
    }

    private static boolean areOnlyLifes(Symbols symbols) {
        return symbols.dead().isBlank()
                || (symbols.areKnown()
                        && !symbols.areUsual()
                        && !(symbols.dead() + symbols.alive()).matches("[.*#Aa]+"));
    }

    @Override
    public World read(Source source) {
        return LifeFile.read(source, overrides).world();
    }

    @Override
    public Simulation<World> simulation() {
        return new LifeSimulation();
    }

    @Override
    public Look look(World world, Theme theme) {
        return LifeLook.plain(world, theme);
    }

    @Override
    public Captions captions(World start) {
        return Captions.NEVER;
    }

    @Override
    public List<String> extensions(Run<World> run) {
        World start = run.start();
        if (!start.topology().isFinite()
                && start.rule().suitsMacrocells()
                && start.population().doubleValue() > LARGE) {
            return List.of("mc", "rle", "cells", "mps");
        }
        return losses(run, "mps").isEmpty()
                ? List.of("mps", "rle", "cells", "mc")
                : List.of("rle", "mc", "cells", "mps");
    }

    @Override
    public List<Words> losses(Run<World> run, String extension) {
        return format(extension).losses(file(run, extension));
    }

    @Override
    public Content content(Run<World> run, String extension) {
        return format(extension).content(file(run, extension));
    }

    @Override
    public Run<World> asStored(Run<World> run, String extension) {
        return format(extension).holdsEverything() ? run : Run.from(run.start(), 0, run.notes());
    }

    /** A macrocell file would first make a tree of a board, which is slow for a large soup. */
    @Override
    public String lossless(World world) {
        return world.topology().isFinite() ? "rle" : "mc";
    }

    private static LifeFile file(Run<World> run, String extension) {
        return new LifeFile(run.start(), run.notes(), run.origin(), format(extension));
    }

    private static Format format(String extension) {
        return Format.valueOf(extension.toUpperCase(Locale.ROOT));
    }

    /** A world so many generations on. Marks that will not be written are not worth running. */
    public World advanced(World start, long generations, boolean marksAreWritten, LongConsumer stillToGo) {
        return overrides.marks() && marksAreWritten
                ? start.advance(generations, stillToGo)
                : Marks.removed(Marks.removedIfIdle(start).advance(generations, stillToGo));
    }

    /** What a conversion drops. A rule or edges that were only asked for were never in the file, so they are not missed. */
    public List<Words> dropped(LifeFile start, LifeFile end, Format format) {
        LifeFile stated = overrides.marks() ? start : end;
        Set<Loss> lost = Loss.of(end, format);
        lost.addAll(Loss.of(stated, format));
        if (overrides.rule().isPresent()) {
            lost.remove(Loss.RULE);
        }
        if (overrides.edges().isPresent() || overrides.topology().isPresent() || format == start.format()) {
            lost.remove(Loss.EDGES);
        }
        return lost.stream().map(loss -> loss.words(stated.world())).toList();
    }

    /** What a file would lose if what was read from it, or a later generation of that, were written over it. */
    public List<Words> lostInPlace(Path file, LifeFile start, Format format) {
        Overrides own = overrides.withOwnRule();
        List<Words> lost = new ArrayList<>(format.losses(start));
        if ((!overrides.marks() && start.world().rule().hasMarks())
                || (!own.equals(overrides) && !worldIn(file, own).equals(start.world()))) {
            lost.add(Words.of("loss.ownRule"));
        }
        if (start.asked().isPresent() || (start.generation() != 0 && !format.holdsEverything())) {
            lost.add(Words.of("loss.generation"));
        }
        if (lost.isEmpty() && !keepsPlace(start, format, file, own)) {
            lost.add(Words.of("loss.margins"));
        }
        return lost;
    }

    /** Plain rows have no position, and their dead margins are the board once they are given edges. */
    private static boolean keepsPlace(LifeFile start, Format format, Path file, Overrides own) {
        if (format.holdsEverything() && start.format() != Format.CELLS) {
            return true;
        }
        String text = format.content(start).asText();
        return Stream.of(own, own.withEdges(Edges.WALLED))
                .allMatch(reading -> worldIn(file, reading)
                        .equals(Source.read("", text, notice -> {}, new LifeKind(reading)::read)));
    }

    private static World worldIn(Path file, Overrides overrides) {
        return Source.read(file, notice -> {}, new LifeKind(overrides)::read);
    }
}
