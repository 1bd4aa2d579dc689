package org.ashlife.world.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ashlife.world.Look;

/** What stands under an exported picture: its title, its time and a caveat, and its legend. It may be nothing. */
record Footer(List<String> lines, double wordsWidth, Optional<LegendBox> legend, double across) {
    static final Footer NONE = new Footer(List.of(), 0, Optional.empty(), 0);

    /** Under a narrower picture, it may stick out as far as this. */
    static final int NARROWEST = 400;

    private static final int MARGIN = 10;
    private static final int LINE = 19;
    private static final int TEXT = 13;
    private static final int LONGEST_TEXT = 200;

    /** {@code across} is the width of the picture above it. */
    static Footer of(Look look, String title, boolean timed, double across) {
        List<String> texts = new ArrayList<>();
        look.caption().ifPresent(caption -> {
            texts.add(caption.title().isEmpty() ? title : caption.title());
            texts.add(timed ? caption.time() : "");
            texts.addAll(caption.caveats());
        });
        texts.removeIf(String::isEmpty);
        texts.replaceAll(text -> text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text);
        double room = Math.max(NARROWEST, across) - 2 * MARGIN;
        return new Footer(
                texts.stream()
                        .flatMap(text -> Lines.of(text, room, Footer::widthOf).stream())
                        .toList(),
                Math.min(room, texts.stream().mapToDouble(Footer::widthOf).max().orElse(0)),
                look.legend().map(legend -> new LegendBox(legend, room)),
                across);
    }

    /** Every number takes the same room, so that all the frames of an animation are of one size. */
    private static double widthOf(String text) {
        return Lines.widthOf(text.replaceAll("\\d{1,4}([.,]\\d{1,4})?", "0000"), TEXT);
    }

    double width() {
        return Math.max(
                across, lines.isEmpty() && legend.isEmpty() ? 0 : 2 * MARGIN + Math.max(legendWidth(), wordsWidth));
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

    private boolean isSideBySide() {
        return !lines.isEmpty() && across >= wordsWidth + legendWidth() + 3 * MARGIN;
    }

    private double legendWidth() {
        return legend.map(LegendBox::width).orElse(0.0);
    }
}
