package org.ashlife.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where markers stand in a picture, so that a look can keep its own words clear of them.
 *
 * @param signs one for each marker
 */
public record MarkerLayout(List<Box> signs, List<Label> labels) {
    public static final double TEXT = 11;

    /** Of more markers than this, only so many of the first are labelled, and a label may hide the others. */
    private static final int MOST_LABELS = 150;

    public record Label(String text, Box box) {}

    public static MarkerLayout of(List<Marker> markers, Viewport view) {
        double radius = Math.max(markers.size() > MOST_LABELS ? 2.5 : 4.5, Math.min(16, view.scale() * 0.27));
        List<Box> signs = new ArrayList<>();
        for (Marker marker : markers) {
            Point middle = Box.of(marker.region(), view).middle();
            Cell corner = marker.region().corner();
            double x = middle.x() + view.middleX(corner) - view.x(corner.x()) - view.scale() / 2;
            signs.add(Box.around(x, middle.y(), 2 * radius, 2 * radius));
        }
        List<Box> taken = new ArrayList<>(markers.size() > MOST_LABELS ? List.of() : signs);
        List<Label> labels = new ArrayList<>();
        for (int i = 0; i < Math.min(MOST_LABELS, markers.size()); i++) {
            String text = markers.get(i).label();
            if (!text.isEmpty()) {
                place(text, signs.get(i), view, taken).ifPresent(box -> {
                    taken.add(box);
                    labels.add(new Label(text, box));
                });
            }
        }
        return new MarkerLayout(signs, labels);
    }

    public List<Box> boxes() {
        return Stream.concat(signs.stream(), labels.stream().map(Label::box)).toList();
    }

    /** The first free place around a sign. Where there is none, zooming in will make one. */
    private static Optional<Box> place(String text, Box sign, Viewport view, List<Box> taken) {
        double width = Pen.widthOf(text, TEXT) + 4;
        double height = TEXT + 3;
        double middleX = sign.x() + (sign.width() - width) / 2;
        double middleY = sign.y() + (sign.height() - height) / 2;
        return Stream.of(
                        new Box(sign.x() + sign.width() + 3, middleY, width, height),
                        new Box(sign.x() - width - 3, middleY, width, height),
                        new Box(middleX, sign.y() - height - 2, width, height),
                        new Box(middleX, sign.y() + sign.height() + 2, width, height))
                .filter(box -> box.isFree(view, taken))
                .findFirst();
    }
}
