package org.ashlife.ash.plume;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Site;
import org.ashlife.ash.geo.WorldAirports;
import org.ashlife.base.Refusal;

/**
 * What the user has put on the map, or taken off it.
 *
 * @param erased the codes of built-in airports
 * @param baseline the hour of arrival that was pinned for each airport that was reached or is the user's own
 */
public record Edits(List<Puff> puffs, List<Site> placed, Set<String> erased, Optional<Map<Position, Double>> baseline) {
    public static final Edits NONE = new Edits(List.of(), List.of(), Set.of(), Optional.empty());
    private static final int MOST = 1000;

    public Edits {
        if (puffs.size() > MOST || placed.size() > MOST) {
            throw Refusal.of("limit.edits", MOST);
        }
    }

    /** The user's own come first, then the large ones. */
    public List<Site> airports() {
        return Stream.concat(placed.stream(), WorldAirports.ALL.stream().filter(site -> !erased.contains(site.code())))
                .toList();
    }

    public Edits withPuffs(List<Puff> more) {
        return new Edits(Stream.concat(puffs.stream(), more.stream()).toList(), placed, erased, baseline);
    }

    /** It is called A1, A2, or whatever is free. */
    public Edits withAirport(Position position) {
        String name = IntStream.iterate(1, i -> i + 1)
                .mapToObj(i -> "A" + i)
                .filter(free -> placed.stream().noneMatch(site -> site.name().equals(free)))
                .findFirst()
                .orElseThrow();
        List<Site> more = new ArrayList<>(placed);
        more.add(new Site(name, "", "", position));
        return new Edits(puffs, List.copyOf(more), erased, baseline);
    }

    /** Those that are there already are left out. */
    public Edits withPlaces(List<Site> sites) {
        Set<Position> taken = airports().stream().map(Site::position).collect(Collectors.toCollection(HashSet::new));
        Stream<Site> more = sites.stream()
                .filter(site -> taken.add(site.position()))
                .map(site -> new Site(site.name(), site.code(), "", site.position()));
        return new Edits(puffs, Stream.concat(placed.stream(), more).toList(), erased, baseline);
    }

    public Edits withBaseline(Optional<Map<Position, Double>> pinned) {
        return new Edits(puffs, placed, erased, pinned);
    }

    public Edits renamed(Site airport, String name) {
        List<Site> sites = new ArrayList<>(placed);
        Collections.replaceAll(sites, airport, new Site(name, airport.code(), airport.type(), airport.position()));
        return new Edits(puffs, List.copyOf(sites), erased, baseline);
    }

    /** The user's own go first. Built-in airports go only where there are none of those. */
    public Edits without(Predicate<Position> covered) {
        var rest = new Edits(
                puffs.stream().filter(puff -> !covered.test(puff.position())).toList(),
                placed.stream().filter(site -> !covered.test(site.position())).toList(),
                erased,
                baseline);
        if (!rest.equals(this)) {
            return rest;
        }
        Set<String> codes = new HashSet<>(erased);
        WorldAirports.ALL.stream()
                .filter(site -> covered.test(site.position()))
                .forEach(site -> codes.add(site.code()));
        return new Edits(puffs, placed, codes, baseline);
    }
}
