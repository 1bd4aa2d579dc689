package org.ashlife.ash.geo;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ashlife.base.Words;
import org.ashlife.world.Box;
import org.ashlife.world.Point;
import org.ashlife.world.Ruler;
import org.ashlife.world.Viewport;

/** The parallels and meridians in sight, at round degrees that suit the zoom. */
public final class Graticule {
    /** Pixels. */
    private static final int LEAST_APART = 130;

    private static final int WIDEST_STEP = 30;
    private static final int PIECES = 90;
    private static final int SAMPLES = 8;

    /** Its points are the map's, not pixels. */
    public record Line(List<Point> points, Lettering degrees) {}

    private final Place place;
    private final Viewport view;

    private Graticule(Place place, Viewport view) {
        this.place = place;
        this.view = view;
    }

    public static List<Line> of(Place place, Viewport view, Function<Words, String> wording) {
        return new Graticule(place, view).lines(wording);
    }

    private List<Line> lines(Function<Words, String> wording) {
        Position middle = place.locate(onMap(0.5, 0.5)).orElse(place.centre());
        var latitudes = new DoubleSummaryStatistics();
        // From the middle, so that the date line is no edge.
        var longitudes = new DoubleSummaryStatistics();
        for (int row = 0; row <= SAMPLES; row++) {
            for (int column = 0; column <= SAMPLES; column++) {
                Position seen = place.locate(onMap((double) column / SAMPLES, (double) row / SAMPLES))
                        .orElse(middle);
                latitudes.accept(seen.latitude());
                longitudes.accept(Math.IEEEremainder(seen.longitude() - middle.longitude(), 360));
            }
        }
        for (int pole : new int[] {-90, 90}) {
            if (isInSight(pixel(place.project(new Position(pole, 0))))) {
                latitudes.accept(pole);
                longitudes.accept(-180);
                longitudes.accept(180);
            }
        }
        double least = Math.toDegrees(LEAST_APART / view.scale() * place.kilometres() / Vector.EARTH_RADIUS);
        double down = step(least);
        double across = step(Math.max(
                least / Math.cos(Math.toRadians(middle.latitude())), (longitudes.getMax() - longitudes.getMin()) / 18));
        // Meridians stop short of a pole, where they would make a blot.
        double furthest = 90 - Math.min(10, down);
        double south = Math.max(-furthest, latitudes.getMin() - down);
        double north = Math.min(furthest, latitudes.getMax() + down);
        double west = middle.longitude() + Math.max(-180, longitudes.getMin() - across);
        double east = middle.longitude() + Math.min(180, longitudes.getMax() + across);

        List<Line> lines = new ArrayList<>();
        for (long i = (long) Math.ceil(south / down - 1e-6); i * down <= north + 1e-6; i++) {
            double latitude = i * down;
            Words degrees = Words.of("map.latitude", Math.abs(latitude), Math.signum(latitude));
            lines.add(line(wording.apply(degrees), true, share -> at(latitude, west + share * (east - west))));
        }
        for (long i = (long) Math.ceil(west / across); i * across < east; i++) {
            double longitude = Math.IEEEremainder(i * across, 360);
            double side = Math.abs(longitude) > 180 - 1e-6 ? 0 : Math.signum(longitude);
            Words degrees = Words.of("map.longitude", Math.abs(longitude), side);
            lines.add(line(wording.apply(degrees), false, share -> at(south + share * (north - south), longitude)));
        }
        return lines;
    }

    private static double step(double least) {
        return least > 15 ? WIDEST_STEP : least > 10 ? 15 : Ruler.roundStep(Math.max(0.01, least));
    }

    private Point at(double latitude, double longitude) {
        return place.project(new Position(latitude, Math.IEEEremainder(longitude, 360)));
    }

    /** Degrees stand at the picture's edge: a parallel's at a side if it can, and a meridian's at the top or the foot. */
    private Line line(String text, boolean parallel, DoubleFunction<Point> along) {
        List<Point> points = IntStream.rangeClosed(0, PIECES)
                .mapToObj(i -> along.apply((double) i / PIECES))
                .toList();
        double width = Lettering.widthOf(text);
        List<Point> spots = new ArrayList<>();
        for (boolean side : List.of(parallel, !parallel)) {
            double inset = 3 + (side ? width : Lettering.HEIGHT) / 2;
            if (spots.isEmpty()) {
                spots.addAll(crossings(points, side, inset));
                spots.addAll(crossings(points, side, (side ? view.width() : view.height()) - inset));
            }
        }
        // It may meet no edge, as round a pole. Then they stand halfway along, unless the Earth is too small for words.
        if (spots.isEmpty() && view.scale() * Vector.EARTH_RADIUS / place.kilometres() > LEAST_APART) {
            points.stream()
                    .skip(PIECES / 2)
                    .limit(PIECES / 8)
                    .filter(this::isNear)
                    .map(this::pixel)
                    .forEach(spots::add);
        }
        List<Box> places = spots.stream()
                .map(spot -> Box.around(spot.x(), spot.y(), width, Lettering.HEIGHT))
                .toList();
        return new Line(points, new Lettering(text, places));
    }

    /** The pixels in sight where a line crosses an upright line, or a level one. */
    private List<Point> crossings(List<Point> points, boolean upright, double at) {
        List<Point> found = new ArrayList<>();
        for (int i = 1; i < points.size(); i++) {
            Point from = pixel(points.get(i - 1));
            Point to = pixel(points.get(i));
            double share = upright ? (at - from.x()) / (to.x() - from.x()) : (at - from.y()) / (to.y() - from.y());
            if (share >= 0 && share < 1 && isNear(points.get(i - 1)) && isNear(points.get(i))) {
                found.add(from.towards(to, share));
            }
        }
        found.removeIf(point -> !isInSight(point));
        return found;
    }

    private boolean isNear(Point point) {
        return place.distance(point) < Coastlines.FURTHEST;
    }

    private boolean isInSight(Point pixel) {
        return pixel.x() >= 0 && pixel.x() <= view.width() && pixel.y() >= 0 && pixel.y() <= view.height();
    }

    private Point pixel(Point point) {
        return new Point(view.x(0) + point.x() * view.scale(), view.y(0) + point.y() * view.scale());
    }

    /** What lies at these shares of the picture's width and height. */
    private Point onMap(double across, double down) {
        return new Point(
                (across * view.width() - view.x(0)) / view.scale(), (down * view.height() - view.y(0)) / view.scale());
    }
}
