package org.ashlife.life.format;

import java.util.EnumSet;
import java.util.Optional;
import org.ashlife.base.Limits;
import org.ashlife.base.Notes;
import org.ashlife.base.Source;
import org.ashlife.life.Board;
import org.ashlife.life.Pieces;
import org.ashlife.life.World;
import org.ashlife.world.reading.GridReader;
import org.ashlife.world.reading.NotAGrid;
import org.ashlife.world.reading.Survey;
import org.ashlife.world.reading.Symbols;
import org.ashlife.world.reading.TextGrid;
import org.jspecify.annotations.Nullable;

/** Streams the boards of an {@code .mps} file, a history or a judge file. */
public final class BoardReader {
    /** A board as it stands in its file. */
    public record Stored(Board board, long line, boolean startsRun) {}

    private static final double MOSTLY = 0.6;

    private final Source source;
    private final Survey survey;
    private final GridReader grids;
    private final Optional<Symbols> given;
    private final Optional<Symbols> inferred;
    private final Optional<String> loneSymbol;
    private boolean any;

    /** {@code cells} gives the dead and the live symbol. Without it they are learnt from the file. */
    public BoardReader(Source source, Optional<Symbols> cells) {
        this.source = source;
        given = cells;

        survey = new Survey(source);
        Symbols symbols = survey.spaced(cells.or(survey::symbols).orElse(Symbols.DIGITS));
        grids = new GridReader(source, survey, symbols, Limits::checkBoard);
        if (cells.isEmpty() && !symbols.areKnown()) {
            throw source.refusal("grid.whichAlive", symbols.dead(), symbols.alive());
        }
        loneSymbol = cells.isEmpty() ? survey.loneSymbol(symbols) : Optional.empty();
        if (symbols.skipEveryOtherColumn()) {
            source.remark("grid.everyOther");
        }
        inferred = Optional.of(symbols).filter(learnt -> cells.isEmpty() && !learnt.areUsual());
    }

    /** The symbols that a reader would learn, if it would have to point them out. It refuses what is no grid at all. */
    public static Optional<Symbols> unusualSymbols(Source source) {
        if (Layout.of(source) != Layout.BOARDS) {
            return Optional.empty();
        }
        var survey = new Survey(source);
        Optional<Symbols> learnt = survey.symbols().filter(symbols -> !symbols.areUsual());
        learnt.ifPresent(symbols -> NotAGrid.refuse(source, survey, symbols));
        return learnt;
    }

    /** Whether the user must say which of two unusual symbols is alive. */
    public static boolean isInDoubt(Source source, Symbols unusual) {
        if (!unusual.areKnown()) {
            return true;
        }
        var reader = new BoardReader(source, Optional.of(unusual));
        return reader.isCrowded(reader.firstOf(Optional.ofNullable(reader.grids.next())));
    }

    /** The next board, or null after the last. A file with none is refused. */
    public @Nullable Stored next() {
        TextGrid grid = any ? grids.next() : firstOf(Optional.ofNullable(grids.next()));
        return grid == null ? null : new Stored(Board.of(grid.first(), grid.width()), grid.line(), grid.startsRun());
    }

    LifeFile first(Overrides overrides) {
        // A second banner is no other board to warn of.
        TextGrid grid = firstOf(loneSymbol.isPresent() ? Optional.ofNullable(grids.next()) : grids.first());
        grid.generations().ifPresent(count -> source.at(1, () -> Limits.checkGenerations(count)));
        Board board = Board.of(grid.first(), grid.width());
        var rule = new NamedRule(source, overrides);
        if (survey.isRagged() && !grid.sized()) {
            World drawn = overrides.asksForBoard() ? board : Pieces.copy(board, board.extent());
            return new LifeFile(rule.world(drawn, 0), NoteLines.skim(source), 0, Format.CELLS);
        }
        Format format = grid.generations().isPresent() ? Format.GRID : Format.MPS;
        return new LifeFile(rule.world(board, 0), Notes.NONE, 0, format, grid.generations());
    }

    /** Few boards are mostly alive, so such a one is likelier to have its symbols the other way round. */
    private boolean isCrowded(TextGrid grid) {
        return !survey.isRagged()
                && Board.of(grid.first(), grid.width()).population().doubleValue()
                        > MOSTLY * grid.width() * grid.height();
    }

    private TextGrid firstOf(Optional<TextGrid> found) {
        if (found.isEmpty() && given.isPresent()) {
            throw source.refusal(
                    "grid.notTheseCells", given.get().dead(), given.get().alive());
        }
        TextGrid grid = found.orElseThrow(
                () -> EnumSet.of(Layout.BOARDS, Layout.CELLS, Layout.NONE).contains(Layout.of(source))
                        ? NotAGrid.whyNone(source, survey)
                        : source.refusal("board.pattern"));
        if (loneSymbol.isPresent()) {
            throw source.refusal("grid.oneSymbol", loneSymbol.get());
        }
        inferred.ifPresent(symbols -> {
            if (isCrowded(grid)) {
                throw source.refusal("grid.crowded", symbols.dead(), symbols.alive());
            }
            source.remark("grid.inferred", symbols.dead(), symbols.alive());
        });
        any = true;
        return grid;
    }
}
