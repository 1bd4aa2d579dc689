package org.ashlife.life;

import static org.ashlife.Pictures.pattern;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.ashlife.Naive;
import org.ashlife.RandomWorlds;
import org.ashlife.base.Bundled;
import org.ashlife.base.Messages;
import org.ashlife.base.Words;
import org.ashlife.life.format.LifeFile;
import org.ashlife.life.identify.Identifier;
import org.ashlife.life.identify.Outcome;
import org.ashlife.life.rule.Rule;
import org.ashlife.world.Cell;
import org.ashlife.world.Piece;
import org.ashlife.world.Region;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FamiliesTest {
    @Property(seed = "1", tries = 400)
    void everyFamilyAgreesWithTheNaiveModelOnAnyEdges(@ForAll RandomWorlds.Family family, @ForAll long seed) {
        World start = new RandomWorlds(seed).world(family);
        int generations = Math.floorMod(seed, start.rule().range() == 1 ? 30 : 9);

        assertThat(start.advance(generations)).as(RuleSpec.of(start)).isEqualTo(Naive.advance(start, generations));
    }

    @Property(seed = "2", tries = 60)
    void oneSimulationGivesTheSameInStepsOfAnyLength(@ForAll RandomWorlds.Family family, @ForAll long seed) {
        World start = new RandomWorlds(seed).world(family);
        var simulation = new LifeSimulation();
        World stepped = start;
        for (int steps : List.of(1, 2, 1, 5, 4)) {
            stepped = simulation.compact(simulation.advance(stepped, steps));
        }

        assertThat(stepped).as(RuleSpec.of(start)).isEqualTo(start.advance(13));
    }

    @Property(seed = "8", tries = 30)
    void aSimulationGoesOnFromAnyEarlierBoardOrEdit(@ForAll RandomWorlds.Family family, @ForAll long seed) {
        var worlds = new RandomWorlds(seed);
        World start = worlds.soup(Board.blank(60, 110).withRule(worlds.rule(family)), 40, 30);
        var simulation = new LifeSimulation();
        World second = simulation.advance(simulation.advance(start, 1), 1);
        World edited = second.inverted(new Region(20, 5, 30, 3));
        assertThat(simulation.advance(second, 9)).isEqualTo(Naive.advance(start, 11));
        assertThat(simulation.advance(second, 1)).isEqualTo(Naive.advance(start, 3));
        assertThat(simulation.advance(edited, 2)).isEqualTo(Naive.advance(edited, 2));
    }

    @Property(seed = "3", tries = 12)
    void boardsOfManyTilesAgreeWithTheNaiveModel(
            @ForAll RandomWorlds.Family family, @ForAll long seed, @ForAll boolean wrapped) {
        var worlds = new RandomWorlds(seed);
        Board blank = Board.blank(270, 600)
                .finite(wrapped ? Edges.WRAPPED : Edges.WALLED)
                .withRule(worlds.rule(family));
        World start = worlds.soup(blank, 600, 270);
        int generations = start.rule().range() == 1 ? 26 : 7;

        assertThat(start.advance(generations)).isEqualTo(Naive.advance(start, generations));
    }

    @Property(seed = "4", tries = 150)
    void aPatchForeseesEachCellAndExplainsItInBothLanguages(@ForAll RandomWorlds.Family family, @ForAll long seed) {
        World now = new RandomWorlds(seed).world(family).advance(seed & 1);
        World next = now.advance(1);
        Region part = now.content();
        ToIntFunction<Cell> foreseen = new Patch(now, part).next();

        for (int i = 0; i < part.area(); i++) {
            Cell cell = part.corner().moved(i % part.width(), i / part.width());
            assertThat(foreseen.applyAsInt(cell)).isEqualTo(next.state(cell));
        }
        for (Locale language : List.of(Messages.PORTUGUESE, Locale.ENGLISH)) {
            Messages.use(language);
            assertThat(List.of(
                            Patch.explain(now, part.centre()).toString(),
                            new RuleSpec(now.rule(), Optional.of(now.topology()))
                                    .sentence()
                                    .toString()))
                    .allMatch(words -> words.endsWith(".") && !words.contains("{"));
        }
    }

    @Property(seed = "5", tries = 100)
    void aPieceTurnedFourTimesKeepsEveryState(@ForAll RandomWorlds.Family family, @ForAll long seed) {
        World world = new RandomWorlds(seed).world(family);
        World turned = Pieces.alone(Piece.of(world, world.content()), world.rule());
        Piece<World> piece = Piece.of(turned, world.content());
        for (int i = 0; i < 4; i++) {
            Piece<World> next = piece.turned(true);
            piece = Piece.of(Pieces.alone(next, world.rule()), next.target());
        }

        assertThat(Pieces.stamped(world.painted(List.of(world.content()), 0), piece))
                .isEqualTo(world);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "LifeHistory|.F$3A!|1|.F$3B$.A!",
                "LifeHistory|.F$3A!|2|.F$3B$.B!",
                "LifeHistory|CEA!|1|.A$DEB$.A!",
                "LifeSuper|3M!|1|M$M$M!",
                "/2/3|AB$AB!|1|AB$AB!",
                "WireWorld|BA3C!|2|2CBAC!",
                "W90|o!|2|2bo$bobo$o3bo!",
                "B1/SV|o!|1|bo$obo$bo!",
                "B1/SH|o!|1|2o$obo$b2o!",
                "R2,C0,M0,S1..1,B1..1,NN|o!|1|2bo$b3o$2ob2o$b3o$2bo!"
            })
    void smallPatternsDoWhatTheirRulesSay(String rule, String start, int generations, String end) {
        World later = pattern(rule, start).advance(generations);

        assertThat(Pieces.copy(later, later.liveBounds())).isEqualTo(pattern(rule, end));
    }

    @Test
    void theExampleGateLetsThroughOneElectronButNotTwo() {
        World circuit = Bundled.read("datasets/wireworld-gate.rle", LifeFile::read)
                .world()
                .advance(100);

        // In 36 generations the clocks send three and two, and one pair meets.
        assertThat(IntStream.range(0, 36).filter(i -> circuit.advance(i).state(new Cell(27, 4)) == 1))
                .hasSize(3);
    }

    @Test
    void aRuleWithFewerStatesSaysWhatItDrops() {
        World stars = pattern("345/2/4", "ABC2C!");
        Rule brain = RuleSpec.parse("Brian's Brain").rule();

        assertThat(stars.withRule(brain)).isEqualTo(pattern("/2/3", "AB!"));
        assertThat(Conversion.loss(stars.cells(), stars.rule(), brain).map(Words::toString))
                .contains("The rule /2/3 empties 3 cells (Dying, step 2), since it has no such state.");
        assertThat(Conversion.loss(stars.withRule(brain).cells(), brain, stars.rule()))
                .isEmpty();
    }

    @Test
    void marksAreNoCellsOfAnotherRule() {
        World marked = pattern("LifeHistory", "ABCDEF!");

        assertThat(marked.population()).isEqualTo(3);
        assertThat(Marks.removed(marked)).isEqualTo(pattern("Life", "obobo!"));
        assertThat(marked.withRule(RuleSpec.parse("Star Wars").rule())).isEqualTo(pattern("345/2/4", "A.A.A!"));
        assertThat(Marks.withoutEnvelope(marked)).isEqualTo(pattern("LifeHistory", "A.CDEF!"));
        assertThat(marked.inverted(new Region(0, 0, 7, 1))).isEqualTo(pattern("LifeHistory", ".ADCDFA!"));
    }

    @Test
    void nothingIsPaintedOutsideAStrip() {
        World strip = pattern("B3/S23:T0,4", "!").painted(List.of(new Region(0, -9, 2, 20)), 1);

        assertThat(strip.liveBounds()).isEqualTo(new Region(0, -2, 2, 4));
    }

    /** Under B1/S a lone cell shows its neighbours. These are what Golly gives. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "K6*,6|bo!|obo$3o4$3b3o!",
                "K6*+1,6|bo!|obo$3o4$2b3o!",
                "K6,6*|$o!|2o$bo$2o$5bo$5bo$5bo!",
                "K6,6*+1|$o!|2o$bo$2o3bo$5bo$5bo!",
                "C6,6|o!|bo$2o3$5bo$4bo!",
                "S6|2bo!|bobo$4o$o$o!",
                "T6+2,6|bo!|obo$3o4$o3b2o!",
                "T6,6-2|$o!|2o$bo$2o3bo$5bo$5bo!"
            })
    void eachKindOfEdgeJoinsTheRightCells(String edges, String start, String end) {
        assertThat(pattern("B1/S:" + edges, start).advance(1)).isEqualTo(pattern("B1/S:" + edges, end));
    }

    @Property(seed = "6", tries = 6)
    void aRangeWiderThanAWordAgreesWithTheNaiveModel(@ForAll long seed, @ForAll boolean wrapped) {
        String shape = "MNC".substring(Math.floorMod(seed, 3)).substring(0, 1);
        World start = new RandomWorlds(seed)
                .soup(
                        pattern(
                                "R66,C0,M1,S900..4000,B1500..3500,N" + shape + (wrapped ? ":T" : ":P") + "133,132",
                                "!"),
                        133,
                        132);

        assertThat(start.advance(1)).isEqualTo(Naive.advance(start, 1));
    }

    @Test
    void identifyFindsPeriodsAndSpeedsAmongManyStates() {
        Outcome ship = Identifier.identify(pattern("/2/3", "AB$AB!"), generation -> false)
                .outcome();

        assertThat(List.of(ship.fate(), ship.period(), ship.dx(), ship.dy()))
                .isEqualTo(List.of(Outcome.Fate.MOVES, 1L, -1L, 0L));
    }

    @Property(seed = "7", tries = 3)
    void aWideSquareCountsItsCornerAtTheEndOfATile(@ForAll long seed) {
        World blank = pattern("R63,C0,M1,S0..0,B1..1,NM:T128,128", "!");
        World start = blank.painted(List.of(new Region(-64 + Math.floorMod(seed, 60), -2, 1, 1)), 1);

        assertThat(start.advance(1).population()).isEqualTo(127 * 127 - 1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"B3/S23:T0,10", "R1,C0,M0,S2..3,B3..3,NM"})
    void worldsWithNoLeapsSkipWholePeriods(String rule) {
        World blinker = pattern(rule, "3o!");

        assertThat(blinker.advance(1_000_000_000_001L)).isEqualTo(blinker.advance(1));
    }

    @Test
    void aLongWireIsReadByItsRuns() {
        List<Long> lengths = new ArrayList<>();
        World wire = pattern("WireWorld", "BA1000000000000C!");
        wire.cells().forEachRun(wire.extent(), (x, y, length, state) -> lengths.add(length));

        assertThat(lengths).containsExactly(1L, 1L, 1_000_000_000_000L);
    }
}
