package org.ashlife.ash.plume;

import java.util.List;
import java.util.stream.DoubleStream;
import org.ashlife.ash.geo.Coastlines;
import org.ashlife.ash.geo.Place;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Site;
import org.ashlife.world.Point;
import org.ashlife.world.Region;

/**
 * What every frame of a run draws alike, on a map that is measured in kilometres.
 *
 * @param airports where each of the sites lies
 * @param reach the part of the map that the first day is likely to need
 */
public record Chart(
        Place place, List<double[]> land, List<Site> sites, List<Point> airports, List<Trail> trails, Region reach) {
    private static final int LEAST_REACH = 200;

    /** A track on the map. */
    record Trail(double height, List<Point> points) {}

    static Chart around(Position centre, List<Site> airports) {
        Place place = Place.around(centre);
        List<Point> points =
                airports.stream().map(site -> place.project(site.position())).toList();
        return new Chart(place, Coastlines.around(place), airports, points, List.of(), Region.EMPTY);
    }

    static Chart of(Eruption eruption, List<Site> airports) {
        Chart map = around(eruption.centre(), airports);
        Place place = map.place;
        List<Double> heights = DoubleStream.of(0.2, 0.6, 1)
                .map(share -> Math.max(0.5, Math.floor(2 * eruption.vent().heightAt(share)) / 2))
                .distinct()
                .boxed()
                .toList();
        List<Trail> trails = Track.of(eruption, heights).stream()
                .map(track -> new Trail(
                        track.height(),
                        track.points().stream().map(place::project).toList()))
                .toList();
        Region reach = trails.stream()
                .flatMap(trail -> trail.points.stream().limit(24 * Eruption.TICKS_AN_HOUR + 1))
                .map(point -> Region.at(point))
                .reduce(Region.EMPTY, Region::union)
                .grown(LEAST_REACH);
        return new Chart(place, map.land, airports, map.airports, trails, reach);
    }
}
