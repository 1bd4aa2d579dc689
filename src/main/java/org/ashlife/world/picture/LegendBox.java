package org.ashlife.world.picture;

import java.util.List;
import org.ashlife.world.Look;
import org.ashlife.world.Marker;
import org.ashlife.world.Pen;
import org.ashlife.world.Theme;

/** A legend in its frame: a title, a row of colours and signs. It takes more lines rather than be wider than its room. */
public record LegendBox(Look.Legend legend, double room) {
    private static final double TEXT = OverlayPainter.TEXT;
    private static final int TITLE_LINE = 15;
    private static final int SIGN_LINE = 20;

    public double width() {
        double title = title().stream()
                .mapToDouble(line -> Lines.widthOf(line, TEXT))
                .max()
                .orElse(0);
        double signs = signs().stream()
                .mapToDouble(row -> row.stream().mapToDouble(LegendBox::widthOf).sum() - 8)
                .max()
                .orElse(0);
        return 20 + Math.max(title, Math.max(swatch() * legend.colours().size(), signs));
    }

    public double height() {
        return 13 + TITLE_LINE * title().size() + (legend.colours().isEmpty() ? 0 : 22) + SIGN_LINE * signs().size();
    }

    public void draw(OverlayPainter painter, double x, double y) {
        Pen pen = painter.pen();
        Theme theme = painter.theme();
        pen.fill(x - 1, y - 1, width() + 2, height() + 2, 7, theme.border);
        pen.fill(x, y, width(), height(), 6, theme.paper);
        double top = y + 9;
        for (String line : title()) {
            pen.text(line, x + 10, top + 4, TEXT, theme.ink);
            top += TITLE_LINE;
        }
        double swatch = legend.signs().isEmpty()
                ? swatch()
                : (width() - 20) / Math.max(1, legend.colours().size());
        for (int i = 0; i < legend.colours().size(); i++) {
            int colour = legend.colours().get(i);
            int seen = Theme.mix(theme.paper, colour | 0xff000000, (colour >>> 24) / 255.0);
            pen.fill(x + 10 + i * swatch, top, swatch, 18, 0, seen);
            int ink = (seen >> 8 & 0xff) > 0x78 ? 0xff000000 : 0xffffffff;
            pen.centred(legend.labels().get(i), x + 10 + (i + 0.5) * swatch, top + 9, TEXT, ink);
        }
        double middle = y + height() - SIGN_LINE * signs().size() + 5;
        for (List<Marker> row : signs()) {
            double left = x + 10;
            for (Marker sign : row) {
                painter.sign(sign, left + 6, middle);
                pen.text(sign.label(), left + 16, middle, TEXT, theme.ink);
                left += widthOf(sign);
            }
            middle += SIGN_LINE;
        }
    }

    private List<String> title() {
        return Lines.of(legend.title(), room - 20, text -> Lines.widthOf(text, TEXT));
    }

    private List<List<Marker>> signs() {
        return Lines.filled(legend.signs(), room - 12, LegendBox::widthOf);
    }

    /** Labels give up their margins before the row outgrows its room. */
    private double swatch() {
        double widest = Pen.widest(legend.labels(), TEXT);
        double share = (room - 20) / Math.max(1, legend.colours().size());
        return Math.max(0.9 * widest, Math.min(share, Math.max(24, widest + 6)));
    }

    private static double widthOf(Marker sign) {
        return Pen.widthOf(sign.label(), TEXT) * 0.85 + 28;
    }
}
