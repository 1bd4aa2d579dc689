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
import org.ashlife.base.Bundled;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.Marks;
import org.ashlife.life.World;
import org.ashlife.life.format.LifeFile;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;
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

        assertThat(List.of(entry.description().toString(), entry.read().notes().name()))
                .noneMatch(String::isEmpty);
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

        assertThat(identify(gun.painted(List.of(new Region(-20, -20, 3, 1)), 1)))
                .hasToString(
                        "Sends out spaceships every 30 generations: 1 gosper glider gun, 1 blinker. Each time it emits a glider");
    }

    /** Bell and Summers's gun. Its ships' cells come and go in two generations, so its population repeats in 330. */
    @Test
    void aGunOfManyPartsIsOneObjectWithItsLeastPeriod() {
        World gun = life("""
                125b3o$125bobo$125b3o6bo$125b3o5b3o$125b3o$125b3o$125bobo5b3o$125b3o$133bobo$133bobo$$133b3o$111boo6boo$
                110bobbo4bobbo$110bobbo4bobbo11b3o$110bobbo4bobbo12bo$111boo6boo$$137bobboo4boobbo$136bo3b3obb3o3bo$137bo
                bboo4boobbo7$139bo$139b3o4bobobbobo$138bob4obobbobbobboboo$120bobo23bobobbobo$120boo$121bo$139b3o$139b3o$
                44b3o93bo$45bo94bo$45bo94bo$44b3o92bobo$$44b3o$44b3o92bobo$140bo$44b3o93bo$45bo94bo$45bo93b3o$44b3o92b3o$
                $51boo6boo$49bo4bobbo4bo$49bo4bobbo4bo$49bo4bobbo4bo4bo$51boo6boo5b3o8bo$65bobobo6b3o$65bobobo5bobobo$66b
                3o6bobobo$67bo8b3o$77bo$$67bo$66b3o8bo$17bo47bobobo6b3o$16b3o46bobobo5bobobo$15bobobo46b3o6bobobo$15bobob
                o47bo8b3o$16b3o12bo45bo$17bo11boo$30boo$$17bo79b3o$16b3o80bo$15bobobo59bo18bo$15bobobo59bobo$16b3o49bo10b
                oo$17bo49boo$67bobo$78b3o$bbobbo4bobbo64bo$3obb6obb3o63bo$bbobbo4bobbo$$81boo$82boo$81bo$$48bo$46boo$47bo
                o$58bobobbobo$54boobobbobbobboboo$58bobobbobo$$22b3o52b3o$$21bo3bo50bo3bo$21bo3bo50bo3bo$$22b3o52b3o$88b
                3o$88b3o$22b3o52b3o9bo$89bo$21bo3bo50bo3bo8bo$21bo3bo17bobo30bo3bo7bobo$44boo$22b3o19bo32b3o$88bobo$89bo$
                8bobboboobobbo69bo$8b4oboob4o69bo$8bobboboobobbo68b3o$37boo6boo41b3o$35bo4bobbo4bo$35bo4bobbo4bo$35bo4bob
                bo4bo$37boo6boo$$51b3o66boo$52bo66boo$52bo68bo$51b3o$$51b3o$38bobo10b3o$39boo$39bo11b3o$52bo$52bo$51b3o
                26$159bo$159b3o4bobobbobo$158bob4obobbobbobboboo$166bobobbobo3$159b3o$159b3o$160bo$160bo$81bo78bo$79bobo
                77bobo$80boo$$159bobo$160bo$160bo$160bo$159b3o$159b3o23$117b3o$119bo$118bo$100boo6boo$99bobbo4bobbo$99bob
                bo4bobbo$99bobbo4bobbo$100boo6boo$114b3o$$113bo3bo$113bo3bo$$114b3o3$114b3o$$113bo3bo$113bo3bo$$114b3o!
                """);

        assertThat(identify(gun))
                .hasToString(
                        "Sends out spaceships every 165 generations: 1 gun. Each time it emits a middleweight spaceship");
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
        Names.COMMON.keySet().stream().filter(code -> code.startsWith("x")).forEach(code -> {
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
