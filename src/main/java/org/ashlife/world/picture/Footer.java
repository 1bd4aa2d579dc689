package org.ashlife.world.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ashlife.world.Look;
import org.ashlife.world.Pen;

/** What stands under an exported picture: its title, its time and a caveat, and its legend. It may be nothing. */
record Footer(List<String> lines, Optional<LegendBox> legend, double across) {
    static final Footer NONE = new Footer(List.of(), Optional.empty(), 0);
    private static final int MARGIN = 10;
    private static final int LINE = 19;
    private static final int TEXT = 13;
    private static final int LONGEST_LINE = 60;

    /** {@code across} is the width of the picture above it. */
    static Footer of(Look look, String title, boolean timed, double across) {
        List<String> lines = new ArrayList<>();
        look.caption().ifPresent(caption -> {
            lines.add(caption.title().isEmpty() ? title : caption.title());
            lines.add(timed ? caption.time() : "");
            lines.addAll(caption.caveats());
        });
        lines.removeIf(String::isEmpty);
        lines.replaceAll(line -> line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "…" : line);
        return new Footer(lines, look.legend().map(LegendBox::new), across);
    }

    double width() {
        return Math.max(
                across, lines.isEmpty() && legend.isEmpty() ? 0 : 2 * MARGIN + Math.max(legendWidth(), wordsWidth()));
    }

    double height() {
        double box = legend.map(LegendBox::height).orElse(0.0);
        double content = isSideBySide()
                ? Math.max(box, LINE * lines.size())
                : box + LINE * lines.size() + (lines.isEmpty() ? 0 : 4);
        return content == 0 ? 0 : content + 2 * MARGIN;
    }

    void draw(OverlayPainter painter, double top) {
        if (height() > 0) {
            painter.pen().fill(0, top, width(), height(), 0, painter.theme().paper);
        }
        for (int i = 0; i < lines.size(); i++) {
            painter.pen().text(lines.get(i), MARGIN, top + MARGIN + (i + 0.4) * LINE, TEXT, painter.theme().ink);
        }
        legend.ifPresent(box -> box.draw(
                painter,
                isSideBySide() ? width() - MARGIN - box.width() : MARGIN,
                top + height() - MARGIN - box.height()));
    }

    /** The words have more room than any time needs, so that all the frames of an animation are of one size. */
    private boolean isSideBySide() {
        return !lines.isEmpty() && across >= wordsWidth() + legendWidth() + 3 * MARGIN;
    }

    private double wordsWidth() {
        return lines.isEmpty() ? 0 : Math.max(320, 0.82 * Pen.widest(lines, TEXT));
    }

    private double legendWidth() {
        return legend.map(LegendBox::width).orElse(0.0);
    }
}
