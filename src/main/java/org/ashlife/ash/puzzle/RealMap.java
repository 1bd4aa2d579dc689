package org.ashlife.ash.puzzle;

import java.util.List;
import org.ashlife.ash.geo.Place;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Site;
import org.ashlife.base.Limits;
import org.ashlife.base.Refusal;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;

/** Scenarios on the real Earth. */
public final class RealMap {
    static final int FURTHEST_REACH = 6000;

    private RealMap() {}

    /** A square map with no airports yet, and cloud on the volcano in its middle. */
    public static Scenario around(Position volcano, double reach, double kilometres) {
        if (!(reach > 0 && reach <= FURTHEST_REACH)) {
            throw Refusal.of("limit.reach", FURTHEST_REACH);
        }
        long half = (long) Math.min(Limits.MAP_SIDE, Math.ceil(reach / kilometres));
        var place = new Place(volcano, new Cell(half, half), kilometres);
        return Scenario.blank(2 * half + 1, 2 * half + 1)
                .withPlace(place)
                .withCloud(List.of(Region.of(place.square())));
    }

    /** The sites that lie on a scenario's map, as airports. */
    public static List<Airport> airports(Scenario scenario, List<Site> sites) {
        Place place = scenario.place().orElseThrow(() -> Refusal.of("sites.noPlace"));
        return sites.stream()
                .map(site -> new Airport(
                        site.name(), site.code(), place.project(site.position()).cell()))
                .filter(airport -> scenario.extent().contains(airport.cell()))
                .toList();
    }
}
