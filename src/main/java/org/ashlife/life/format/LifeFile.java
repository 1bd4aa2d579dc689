package org.ashlife.life.format;

import java.nio.file.Path;
import java.util.OptionalLong;
import org.ashlife.base.Notes;
import org.ashlife.base.Source;
import org.ashlife.life.World;
import org.ashlife.life.rule.Rule;
import org.ashlife.life.rule.RuleFile;
import org.ashlife.life.rule.RuleFinder;
import org.ashlife.world.reading.NotAGrid;

/**
 * What a file of Life holds.
 *
 * @param generation the generation that the file says its world is at
 * @param format the format to write it back in
 * @param asked how many generations a judge file asks for
 */
public record LifeFile(World world, Notes notes, long generation, Format format, OptionalLong asked) {
    public LifeFile(World world, Notes notes, long generation, Format format) {
        this(world, notes, generation, format, OptionalLong.empty());
    }

    public static LifeFile of(World world) {
        return new LifeFile(world, Notes.NONE, 0, world.isFinite() ? Format.MPS : Format.RLE);
    }

    public static LifeFile read(Source source) {
        return read(source, Overrides.NONE);
    }

    /** Reads any format of Life, telling which by the content. Of a history it takes the first board. */
    public static LifeFile read(Source source, Overrides overrides) {
        NotAGrid.refuseScript(source);
        if (source.head().startsWith("3D version=")) {
            throw source.refusal("pattern.threeD");
        }
        return switch (Layout.of(source, overrides.cells())) {
            case RLE -> new RleReader(source, overrides).read();
            case MACROCELL -> new MacrocellFile(source, overrides).read();
            case MCELL -> new MCellReader(source, overrides).read();
            case APGCODE -> ApgcodeReader.read(source, overrides);
            case SOUP_ADDRESS -> SoupAddress.read(source, overrides);
            case CELLS -> Cells.read(source, overrides);
            case LIFE_1 -> new Life1Reader(source, overrides).read();
            case BOARDS, NONE -> new BoardReader(source, overrides.cells()).first(overrides);
        };
    }

    /** The notes alone, much faster than {@link #read}. */
    public static Notes skim(Source source) {
        return NoteLines.skim(source);
    }

    public LifeFile with(World later, long generations) {
        return new LifeFile(later, notes, generation + generations, format);
    }

    /** As it must be written to this file, beside which a rule file may lie, to be read back the same. */
    LifeFile boundFor(Path file) {
        Rule rule = RuleFinder.USUAL.beside(file).spelledOut(world.rule());
        return rule.equals(world.rule()) ? this : new LifeFile(world.withRule(rule), notes, generation, format, asked);
    }

    /** The generation to write. A file tells the phase of a blinking background only by whether that is odd. */
    long generationInPhase() {
        return world.law().alternates() && world.odd() != (generation % 2 == 1) ? generation + 1 : generation;
    }

    /** The rule's own file, if it needs one. */
    String ruleText() {
        return world.rule() instanceof RuleFile file ? file.text() : "";
    }
}
