package org.ashlife.life.identify;

import static org.ashlife.Pictures.life;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.ashlife.Naive;
import org.ashlife.grid.Cell;
import org.ashlife.grid.Region;
import org.ashlife.io.Bundled;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.Marks;
import org.ashlife.life.World;
import org.ashlife.life.format.LifeFile;
import org.ashlife.life.rule.LifeLike;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class IdentifierTest {
    static List<Library.Entry> library() {
        return Library.entries();
    }

    @ParameterizedTest
    @MethodSource("library")
    void everyLibraryEntryDoesWhatItClaims(Library.Entry entry) {
        World world = entry.read().world();
        Outcome outcome = identify(world);

        assertThat(List.of(entry.description(), entry.read().notes().name())).noneMatch(String::isEmpty);
        assertThat(outcome.fate()).isNotEqualTo(Outcome.Fate.UNKNOWN);
        assertThat(outcome.generation()).isEqualTo(entry.lifespan());
        if (entry.lifespan() == 0) {
            World start = Marks.removed(world);
            World later = Marks.removed(Naive.advance(world, entry.period()));
            assertThat(List.of(outcome.period(), outcome.dx(), outcome.dy()))
                    .containsExactly((long) entry.period(), (long) entry.dx(), (long) entry.dy());
            assertThat(Shape.of(start).cells())
                    .allMatch(cell -> later.state(cell.moved(entry.dx(), entry.dy())) == start.state(cell));
            assertThat(Shape.of(later).cells())
                    .hasSize(Shape.of(start).cells().size() + (entry.group() == Library.Group.GUN ? 5 : 0));
        }
    }

    @Test
    void theRPentominoSettles() {
        assertThat(identify(life("b2o$2o$bo!")))
                .hasToString(
                        "Settles at generation 1,103 with 116 cells: 8 blocks, 6 escaping gliders, 4 beehives, 4 blinkers, 1 boat, 1 loaf, 1 ship");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2ob2o$2ob2o!|Stays still, with 8 cells: 2 blocks",
                "o2bo$4o2$4o$o2bo!|Stays still, with 12 cells: 1 xs12_raar",
                "3o$bo!|Repeats every 2 generations from generation 9, with 12 cells: 4 blinkers",
                "bo9bo$2bo9bo$3o7b3o!|Moves 1 right and 1 down every 4 generations: 2 gliders",
                "3o$o$bo9$20b2o$20b2o!|Settles at generation 0 with 9 cells: 1 block, 1 escaping glider",
                "3o$o$bo9$20bo$21bo$19b3o!|Settles at generation 0 with 10 cells: 2 escaping gliders",
                "o!|Dies out at generation 1"
            })
    void objectsAreSeparatedAndNamed(String pattern, String sentence) {
        assertThat(identify(life(pattern))).hasToString(sentence);
    }

    @Test
    void aGliderOnItsWayToABlockHasNotSettled() {
        assertThat(identify(life("bo$2bo$3o400$402b2o$402b2o!")).generation()).isGreaterThan(1500);
    }

    @Test
    void aBlinkerBesideAGunIsNoPartOfIt() {
        World gun = Bundled.read("datasets/patterns/gosper-glider-gun.rle", LifeFile::read)
                .world();

        assertThat(identify(gun.painted(List.of(new Region(-20, -20, 3, 1)), true)))
                .hasToString(
                        "Sends out spaceships every 30 generations: 1 gosper glider gun, 1 blinker. Each time it emits a glider");
    }

    @Test
    void aGliderOnATorusRepeats() {
        assertThat(identify(life("x = 3, y = 3, rule = B3/S23:T8,8\nbo$2bo$3o!")))
                .hasToString("Repeats every 32 generations: 1 glider");
    }

    @Test
    void whatIsNotShownIsUnknown() {
        Outcome outcome = Identifier.identify(life("b2o$2o$bo!"), generation -> generation == 500)
                .outcome();

        assertThat(List.of(outcome.fate(), outcome.generation(), outcome.objects()))
                .containsExactly(Outcome.Fate.UNKNOWN, 500L, Optional.empty());
    }

    @Property(seed = "1", tries = 12)
    void aSettledSoupKeepsItsPopulationForEver(@ForAll long seed) {
        World soup = Board.blank(7, 7).random(0.4, seed).withEdges(Edges.UNBOUNDED);
        Outcome outcome = identify(soup);

        assertThat(outcome.fate()).isNotEqualTo(Outcome.Fate.UNKNOWN);
        assertThat(soup.advance(outcome.generation() + 120_000_000).population())
                .isEqualTo(outcome.population());
    }

    @Test
    void everyCommonNameHasTheCodeThatItsCellsGive() {
        Names.COMMON.keySet().forEach(code -> {
            Set<Cell> cells = new HashSet<>();
            String[] strips = code.substring(code.indexOf('_') + 1).split("z", -1);
            for (int strip = 0; strip < strips.length; strip++) {
                for (int i = 0; i < 5 * strips[strip].length(); i++) {
                    if ((Character.digit(strips[strip].charAt(i / 5), 32) >> (i % 5) & 1) != 0) {
                        cells.add(new Cell(i / 5, 5L * strip + i % 5));
                    }
                }
            }
            assertThat(Periodic.of(new Shape(cells), LifeLike.LIFE, 15).map(Apgcode::of))
                    .contains(code);
        });
    }

    private static Outcome identify(World world) {
        return Identifier.identify(world, generation -> false).outcome();
    }
}
