package org.ashlife.ash.plume;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ashlife.ash.advisory.Advisory;
import org.ashlife.ash.advisory.Layer;
import org.ashlife.ash.advisory.Moment;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Site;
import org.ashlife.ash.geo.Vector;
import org.ashlife.base.Messages;
import org.ashlife.world.Box;
import org.ashlife.world.Look;
import org.ashlife.world.Marker;
import org.ashlife.world.MarkerLayout;
import org.ashlife.world.Pen;
import org.ashlife.world.Point;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.ashlife.world.Viewport;

/** A map of the whole Earth around a volcano, measured in kilometres, with as many airports as there is room for. */
abstract class MapLook implements Look {
    private static final Region EARTH = new Region(0, 0, 1, 1).grown((long) (Math.PI * Vector.EARTH_RADIUS));
    /** The pixels between airports that ash has reached, and between others. */
    private static final int NEAREST_REACHED = 8;

    private static final int NEAREST_CLEAR = 52;

    final Chart chart;
    final Theme theme;
    private final String volcano;
    private final Position vent;
    private final Optional<Advisory> advisory;

    MapLook(Chart chart, Theme theme, String volcano, Position vent, Optional<Advisory> advisory) {
        this.chart = chart;
        this.theme = theme;
        this.volcano = volcano;
        this.vent = vent;
        this.advisory = advisory;
    }

    abstract Cloud.Status status(int airport);

    @Override
    public Region extent() {
        return EARTH;
    }

    @Override
    public List<double[]> land() {
        return chart.land();
    }

    /** The volcano, then the user's airports and those that ash has reached, then the rest. Large ones lead in each. */
    @Override
    public List<Marker> markers(Viewport view) {
        List<Marker> markers =
                new ArrayList<>(List.of(new Marker(Region.at(vent()), Marker.Sign.TRIANGLE, theme.ink, volcano)));
        Region visible = view.visible();
        // An advisory's time and the scale stand in corners, and no label may hide them.
        Region corner = advisory.isPresent() ? Region.between(visible.corner(), view.cellAt(420, 56)) : Region.EMPTY;
        Region scale = Region.between(
                view.cellAt(view.width() - 230, view.height() - 48), view.cellAt(view.width(), view.height()));
        int[] inSight = IntStream.range(0, chart.sites().size())
                .filter(i -> visible.contains(chart.airports().get(i).cell()))
                .toArray();

        // An airport that has been reached keeps its sign where there is no room for its name.
        List<Marker> nameless = new ArrayList<>();
        for (boolean first : List.of(true, false)) {
            for (int i : inSight) {
                Site airport = chart.sites().get(i);
                Region place = Region.at(chart.airports().get(i));
                boolean own = airport.type().isEmpty();
                double room = (first ? NEAREST_REACHED : airport.isLarge() ? NEAREST_CLEAR / 2.0 : NEAREST_CLEAR)
                        / view.scale();
                boolean inCorner = corner.contains(place) || scale.contains(place);
                if (first != (own || status(i) != Cloud.Status.CLEAR)) {
                    continue;
                }
                if (!inCorner && (own || isFree(place, room, markers))) {
                    markers.add(marker(status(i), place, airport.label()));
                } else if (first) {
                    nameless.add(marker(status(i), place, ""));
                }
            }
        }
        markers.addAll(nameless);
        return markers;
    }

    /** The pixels that the map's furniture keeps clear of: the markers, the scale, and an advisory's time. */
    List<Box> occupied(Viewport view) {
        List<Box> boxes = new ArrayList<>(MarkerLayout.of(markers(view), view).boxes());
        boxes.add(new Box(view.width() - 200, view.height() - 34, 200, 34));
        advisory.ifPresent(unused -> boxes.add(new Box(0, 0, 420, 50)));
        return boxes;
    }

    private static boolean isFree(Region place, double room, List<Marker> markers) {
        for (Marker other : markers.subList(1, markers.size())) {
            if (Math.abs(other.region().x() - place.x()) < 1.6 * room
                    && Math.abs(other.region().y() - place.y()) < room) {
                return false;
            }
        }
        return true;
    }

    Marker marker(Cloud.Status status, Region place, String label) {
        return switch (status) {
            case CLEAR -> new Marker(place, Marker.Sign.RING, theme.accent, label);
            case UNDER_ASH -> new Marker(place, Marker.Sign.CROSS, theme.alarm, label);
            case CLEARED -> new Marker(place, Marker.Sign.TICK, theme.choose(0xff0b7a55, 0xff4fd6a2), label);
        };
    }

    Marker layerSign() {
        return new Marker(Region.EMPTY, Marker.Sign.FRAME, MapPen.official(theme), Messages.get("advisory.layer"));
    }

    Point vent() {
        return chart.place().project(vent);
    }

    MapPen map(Pen pen, Viewport view) {
        return new MapPen(pen, view, theme, chart.place());
    }

    /** A moment's layers, and in the corner what it is, or why it has none. */
    void draw(MapPen map, Moment moment) {
        moment.layers().forEach(layer -> map.layer(layer, moment.kind() == Moment.Kind.FORECAST));
        for (int i = 0; i < moment.layers().size(); i++) {
            Layer layer = moment.layers().get(i);
            long alike = moment.layers().stream()
                    .limit(i)
                    .filter(other -> other.vertices().equals(layer.vertices()))
                    .count();
            map.levels(layer, alike);
        }
        String heading = moment.heading() + (moment.needsWords() ? ": " + moment.summary() : "");
        map.tag(heading, 14, 18, MapPen.official(theme));
    }

    void flagExercise(MapPen map) {
        if (advisory.filter(Advisory::exercise).isPresent()) {
            map.tag(Messages.get("advisory.exercise"), 14, 38, theme.alarm);
        }
    }
}
