package org.ashlife.life.census;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.ashlife.life.SoupSymmetry;
import org.ashlife.life.engine.Topology;
import org.ashlife.life.engine.packed.Cut;
import org.ashlife.life.engine.packed.Mosaic;
import org.ashlife.life.identify.Specimen;

/**
 * Settles a soup, separates what is left, and names it. Each {@link Cluster} of the ash must be made of objects, or be a
 * puffer; if one is neither, the soup runs on. Most clusters have been seen before, and are only looked up. Any number of
 * threads may use one sieve.
 */
final class Sieve {
    /** It is about a second, and several times what a soup with a switch engine takes. */
    static final Settling.Patience PATIENCE = new Settling.Patience(3_000_000, 2000);

    /** A symmetric soup has several of whatever it has. */
    private static final Settling.Patience MORE_PATIENCE =
            new Settling.Patience(4 * PATIENCE.work(), 4 * PATIENCE.awake());

    private static final int COMMON_PERIOD = 8;
    private static final int LONGEST_COMMON_PERIOD = 60;
    private static final int TRIES = 4;
    private static final int BETWEEN_TRIES = 10_000;
    private static final int LARGEST_OBJECT = 2000;
    private static final int LARGEST_REMEMBERED = 200;
    private static final int MOST_REMEMBERED = 20_000;

    /**
     * An object in a soup.
     *
     * @param specimen none for a puffer; its cells are counted from the first of the cluster
     */
    record Find(String code, String name, Cluster cluster, Optional<Specimen> specimen) {
        Find(Cluster cluster, Specimen specimen) {
            this(specimen.code(), specimen.name(), cluster, Optional.of(specimen));
        }
    }

    record Ash(List<Find> finds, long generation) {}

    private final Soups soups;
    private final Settling.Patience patience;
    private final ThreadLocal<Mosaic> mosaics;
    private final Gliders.Drifts drifts;
    private final Map<IntBuffer, List<Specimen>> known = new ConcurrentHashMap<>();

    Sieve(Soups soups) {
        this(soups, soups.symmetry() == SoupSymmetry.C1 ? PATIENCE : MORE_PATIENCE);
    }

    Sieve(Soups soups, Settling.Patience patience) {
        this.soups = soups;
        this.patience = patience;
        mosaics = ThreadLocal.withInitial(() -> new Mosaic(soups.rule(), Cut.of(soups.rule(), Topology.PLANE), 1));
        drifts = new Gliders.Drifts(soups.rule());
    }

    /** There is none if the soup does not settle. It is cancelled by interrupting the thread that is given. */
    Optional<Ash> sift(long index, Thread caller) {
        try {
            long[] cells = soups.block(index);
            var quick = new Settling(cells, mosaics.get(), patience, caller);
            Optional<Ash> ash = quick.quickly(drifts) ? taken(quick, COMMON_PERIOD) : Optional.empty();
            return ash.isPresent() ? ash : byTheBook(new Settling(cells, mosaics.get(), patience, caller));
        } catch (Settling.Unsettled unsettled) {
            return Optional.empty();
        }
    }

    private Optional<Ash> byTheBook(Settling soup) {
        Optional<Ash> ash = taken(soup, soup.byTheBook());
        for (int tries = 1; tries < TRIES && ash.isEmpty(); tries++) {
            soup.advance(BETWEEN_TRIES);
            ash = taken(soup, Settling.LONGEST_PERIOD);
        }
        return ash;
    }

    private Optional<Ash> taken(Settling soup, int period) {
        List<Find> finds = new ArrayList<>();
        for (Cluster cluster : soup.clusters(period)) {
            int before = finds.size();
            for (Specimen specimen : common(cluster)) {
                finds.add(new Find(cluster, specimen));
            }
            if (finds.size() == before && (period < Settling.LONGEST_PERIOD || !finds.addAll(rare(cluster, soup)))) {
                return Optional.empty();
            }
        }
        return Optional.of(new Ash(finds, soup.generation()));
    }

    /** The objects of a cluster with a short period. */
    private List<Specimen> common(Cluster cluster) {
        List<Specimen> specimens = known.get(cluster.cells());
        if (specimens == null) {
            specimens = specimens(cluster, LONGEST_COMMON_PERIOD);
            if (known.size() > MOST_REMEMBERED) {
                known.clear();
            }
            if (cluster.population() <= LARGEST_REMEMBERED) {
                known.put(cluster.cells(), specimens);
            }
        }
        return specimens;
    }

    private List<Specimen> specimens(Cluster cluster, int longestPeriod) {
        return cluster.population() > LARGEST_OBJECT
                ? List.of()
                : Specimen.in(cluster.shape(), soups.rule(), longestPeriod);
    }

    /** Those of one with a long period, or the puffer that it is. */
    private List<Find> rare(Cluster cluster, Settling soup) {
        Mosaic alone = cluster.alone(soups.rule());
        var gains = new Gains(alone, () -> soup.check(alone));
        if (gains.areNone()) {
            return specimens(cluster, Settling.LONGEST_PERIOD).stream()
                    .map(specimen -> new Find(cluster, specimen))
                    .toList();
        }
        return gains.pufferCode().stream()
                .map(code -> new Find(code, Specimen.nameOfPuffer(code, soups.rule()), cluster, Optional.empty()))
                .toList();
    }
}
