package org.ashlife.ash.plume;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.ashlife.ash.geo.Areas;
import org.ashlife.ash.geo.Place;
import org.ashlife.ash.geo.Position;
import org.ashlife.world.Point;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/**
 * Where a mesh has some value or more, as an area of the Earth. It is marching squares: the outline crosses each side of a
 * square that has one corner inside, and a walk that keeps the inside to its left joins the crossings into rings.
 */
final class Outline {

    /** The steps to the right, down, to the left and up. */
    private static final int[] ACROSS = {1, 0, -1, 0};

    private static final int[] DOWN = {0, 1, 0, -1};

    private final Mesh mesh;
    private final double least;
    private final BitSet crossed = new BitSet();

    private Outline(Mesh mesh, double value) {
        this.mesh = mesh;
        least = Mesh.root(value);
    }

    /** The mesh's rim is empty, so every ring closes. One within another is a hole. */
    static Geometry of(Mesh mesh, double value, Place place) {
        var outline = new Outline(mesh, value);
        Geometry area = Areas.FACTORY.createPolygon();
        for (int at = 0; at < mesh.roots().length - 1; at++) {
            if (outline.isInside(at) && !outline.isInside(at + 1) && !outline.crossed.get(at)) {
                List<Position> ring = outline.ringFrom(at).stream()
                        .flatMap(point -> place.locate(point).stream())
                        .toList();
                area = ring.size() < 3
                        ? area
                        : OverlayNGRobust.overlay(area, Areas.inside(ring), OverlayNG.SYMDIFFERENCE);
            }
        }
        return Areas.FACTORY.buildGeometry(
                Areas.parts(TopologyPreservingSimplifier.simplify(area, mesh.step() / 1000)));
    }

    /** A crossing is a point inside, and the way from it to one outside. */
    private List<Point> ringFrom(int start) {
        List<Point> ring = new ArrayList<>();
        int at = start;
        int way = 0;
        do {
            crossed.set(at, way == 0 || crossed.get(at));
            double inside = mesh.roots()[at];
            double share = (inside - least) / (inside - mesh.roots()[at + step(way)]);
            ring.add(new Point(
                    mesh.left() + mesh.step() * (at % mesh.width() + share * ACROSS[way]),
                    mesh.top() + mesh.step() * (Math.floorDiv(at, mesh.width()) + share * DOWN[way])));
            int along = (way + 1) % 4;
            if (!isInside(at + step(along))) {
                way = along;
            } else if (!isInside(at + step(along) + step(way))) {
                at += step(along);
            } else {
                at += step(along) + step(way);
                way = (way + 3) % 4;
            }
        } while (at != start || way != 0);
        return ring;
    }

    private int step(int way) {
        return ACROSS[way] + mesh.width() * DOWN[way];
    }

    private boolean isInside(int at) {
        return mesh.roots()[at] >= least;
    }
}
