package org.ashlife.life.census;

import java.util.Optional;
import java.util.stream.Stream;
import org.ashlife.base.Cancellation;
import org.ashlife.life.LifeSimulation;
import org.ashlife.life.Plane;
import org.ashlife.life.World;
import org.ashlife.life.identify.Specimen;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;

/** One object of a census, found again in its soup. */
public final class Sighting {
    private final Soups soups;
    private final long index;
    private final Specimen specimen;
    private final Cell origin;
    private final long counted;

    /** The generation from which an object is there for good, and the box that it then has. */
    public record Birth(long generation, Region place) {}

    private Sighting(Soups soups, long index, Specimen specimen, Cell origin, long counted) {
        this.soups = soups;
        this.index = index;
        this.specimen = specimen;
        this.origin = origin;
        this.counted = counted;
    }

    /** There is none of a puffer, or of a soup that does not settle. */
    public static Optional<Sighting> of(Soups soups, Haul.Kind kind) {
        if (!kind.code().startsWith("x")) {
            return Optional.empty();
        }
        Sieve.Ash ash =
                new Sieve(soups).sift(kind.soup(), Thread.currentThread()).orElseThrow();
        Sieve.Find find = ash.finds().stream()
                .filter(one -> one.code().equals(kind.code()))
                .findFirst()
                .orElseThrow();
        Cell origin = find.cluster().first().moved(-Settling.ORIGIN, -Settling.ORIGIN);
        return find.specimen().map(specimen -> new Sighting(soups, kind.soup(), specimen, origin, ash.generation()));
    }

    /** The object with nothing else, where it is or would be at a generation. */
    public World at(long generation) {
        return Plane.empty()
                .withRule(soups.rule())
                .filledBy(runs -> cells(generation).forEach(cell -> runs.add(cell.x(), cell.y(), 1)));
    }

    /** Runs the soup again, to see when the object was last missing. */
    public Birth birth() {
        var simulation = new LifeSimulation();
        World world = soups.soup(index);
        long born = 0;
        for (long generation = 0; generation < counted; generation++) {
            Cancellation.check();
            born = cells(generation).allMatch(world::isAlive) ? born : generation + 1;
            world = simulation.advance(world, 1);
        }
        return new Birth(born, at(born).liveBounds());
    }

    private Stream<Cell> cells(long generation) {
        return specimen.cells(generation - counted).stream().map(cell -> cell.moved(origin.x(), origin.y()));
    }
}
