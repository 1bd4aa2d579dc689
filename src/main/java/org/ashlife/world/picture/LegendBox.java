package org.ashlife.world.picture;

import org.ashlife.world.Look;
import org.ashlife.world.Marker;
import org.ashlife.world.Pen;
import org.ashlife.world.Theme;

/** A legend in its frame: a title, a row of colours and a row of signs. */
public record LegendBox(Look.Legend legend) {
    private static final double TEXT = OverlayPainter.TEXT;

    public double width() {
        double title = Pen.widthOf(legend.title(), TEXT) * 0.9;
        double signs = legend.signs().stream().mapToDouble(LegendBox::room).sum() - 8;
        return 20 + Math.max(title, Math.max(swatch() * legend.colours().size(), signs));
    }

    public double height() {
        return 28 + (legend.colours().isEmpty() ? 0 : 22) + (legend.signs().isEmpty() ? 0 : 20);
    }

    public void draw(OverlayPainter painter, double x, double y) {
        Pen pen = painter.pen();
        Theme theme = painter.theme();
        pen.fill(x - 1, y - 1, width() + 2, height() + 2, 7, theme.border);
        pen.fill(x, y, width(), height(), 6, theme.paper);
        pen.text(legend.title(), x + 10, y + 13, TEXT, theme.ink);
        double swatch = legend.signs().isEmpty()
                ? swatch()
                : (width() - 20) / Math.max(1, legend.colours().size());
        for (int i = 0; i < legend.colours().size(); i++) {
            int colour = legend.colours().get(i);
            int seen = Theme.mix(theme.paper, colour | 0xff000000, (colour >>> 24) / 255.0);
            pen.fill(x + 10 + i * swatch, y + 24, swatch, 18, 0, seen);
            int ink = (seen >> 8 & 0xff) > 0x78 ? 0xff000000 : 0xffffffff;
            pen.centred(legend.labels().get(i), x + 10 + (i + 0.5) * swatch, y + 33, TEXT, ink);
        }
        double left = x + 10;
        for (Marker sign : legend.signs()) {
            painter.sign(sign, left + 6, y + height() - 15);
            pen.text(sign.label(), left + 16, y + height() - 15, TEXT, theme.ink);
            left += room(sign);
        }
    }

    private double swatch() {
        return Math.max(24, Pen.widest(legend.labels(), TEXT) + 6);
    }

    private static double room(Marker sign) {
        return Pen.widthOf(sign.label(), TEXT) * 0.85 + 28;
    }
}
