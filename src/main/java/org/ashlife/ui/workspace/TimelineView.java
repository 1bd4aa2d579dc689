package org.ashlife.ui.workspace;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;
import org.ashlife.base.Messages;
import org.ashlife.ui.controls.CanvasPen;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.document.DocumentModel;
import org.ashlife.ui.services.TickFormat;
import org.ashlife.world.Pen;
import org.ashlife.world.Ruler;
import org.ashlife.world.Theme;
import org.ashlife.world.timeline.Playhead;

/** The ruler of ticks, drawn over the run's graph. Dragging it seeks. */
final class TimelineView<S> extends Pane {
    private static final double SIDE = 10;
    private static final double TOP = 14;
    private static final double LABELS = 20;
    private static final double WIDEST_FILLED_GAP = 24;
    private static final int SHORTEST_OPEN_RUN = 20;

    private final Document<S> document;
    private final Canvas canvas;
    private long lengthWhileDragging;
    private boolean dirty;

    TimelineView(ViewContext<S> context, Canvas canvas) {
        document = context.document();
        this.canvas = canvas;
        setId("timeline");
        setMinWidth(120);
        setPrefSize(120, 76);
        setCursor(Cursor.HAND);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.NODE);
        setAccessibleText(Messages.get("timeline.name"));
        setOnMousePressed(event -> {
            lengthWhileDragging = length();
            seek(event.getX());
        });
        setOnMouseDragged(event -> seek(event.getX()));
        setOnMouseReleased(event -> lengthWhileDragging = 0);
        setOnKeyPressed(event -> {
            long stride = Math.max(1, length() / 100);
            switch (event.getCode()) {
                case LEFT -> document.playback().step(-stride);
                case RIGHT -> document.playback().step(stride);
                case HOME -> document.playback().seek(0);
                case END -> document.playback().seek(length());
                default -> {
                    return;
                }
            }
            event.consume();
        });
        context.watch(
                () -> dirty = true,
                document.playhead(),
                document.annotations().foreseen(),
                document.annotations().restyled(),
                context.theme(),
                focusVisibleProperty());
    }

    @Override
    protected void layoutChildren() {
        pulse();
    }

    void pulse() {
        if (getWidth() <= 2 * SIDE || (!Easel.lend(this, canvas) && !dirty)) {
            return;
        }
        dirty = false;
        canvas.getGraphicsContext2D().clearRect(0, 0, getWidth(), getHeight());
        var pen = new CanvasPen(canvas.getGraphicsContext2D());
        Theme theme = document.theme();
        double base = getHeight() - LABELS;
        pen.fill(SIDE, base, getWidth() - 2 * SIDE, 1, 0, theme.border);
        graph(pen, base, document.editor().usualBrush().colour().applyAsInt(theme));
        labels(pen, base, Theme.mix(theme.ink, theme.paper, 0.35));
        flags(pen, theme);
        double x = x(Math.min(length(), document.now().goal()));
        pen.fill(x - 1, TOP - 2, 2, base - TOP + 2, 0, theme.accent);
        pen.fill(x - 6, base - 5, 12, 12, 6, theme.accent);
        if (isFocusVisible()) {
            pen.frame(1, 1, getWidth() - 2, getHeight() - 2, 2, theme.accent);
        }
    }

    private long length() {
        if (lengthWhileDragging > 0) {
            return lengthWhileDragging;
        }
        Playhead<S> now = document.now();

        long known = Math.max(
                Math.max(now.length(), now.goal()),
                document.annotations().foreseen().getValue().lastTick());
        return Math.max(known, now.endKnown() ? 1 : SHORTEST_OPEN_RUN);
    }

    private double x(long tick) {
        return x((double) tick);
    }

    private double x(double tick) {
        return SIDE + tick / length() * (getWidth() - 2 * SIDE);
    }

    /** On a long run the target is a multiple of a power of two, which a few leaps can reach. */
    private void seek(double x) {
        double share = Math.max(0, Math.min(1, (x - SIDE) / (getWidth() - 2 * SIDE)));
        long grain = Math.max(1, Long.highestOneBit(length() / 2048));
        document.playback().seek(share == 1 ? length() : Math.round(share * length() / grain) * grain);
    }

    /** The line slopes across ticks that were leapt over, and only the stretches that were computed are filled. */
    private void graph(Pen pen, double base, int colour) {
        NavigableMap<Long, Double> points = document.graph();
        if (points.isEmpty() || !document.model().hasGraph()) {
            return;
        }
        double highest = Math.max(1, Collections.max(points.values()));
        double ticksAPixel = length() / (getWidth() - 2 * SIDE);
        int columns = (int) (x(Math.min(length(), points.lastKey())) - SIDE) + 1;
        double[] line = new double[2 * columns];
        double[] area = new double[2 * columns + 4];
        for (int i = 0; i < columns; i++) {
            double tick = i * ticksAPixel;
            Map.Entry<Long, Double> before =
                    Objects.requireNonNullElse(points.floorEntry((long) (tick + 1e-6)), points.firstEntry());
            Map.Entry<Long, Double> after = Objects.requireNonNullElse(points.higherEntry(before.getKey()), before);
            long gap = after.getKey() - before.getKey();
            double value = before.getValue()
                    + (gap <= 1 ? 0 : (after.getValue() - before.getValue()) * (tick - before.getKey()) / gap);
            line[2 * i] = SIDE + i;
            line[2 * i + 1] = base - (base - TOP) * value / highest;
            area[2 * i] = SIDE + i;
            area[2 * i + 1] = gap > Math.max(1, WIDEST_FILLED_GAP * ticksAPixel) ? base : line[2 * i + 1];
        }
        System.arraycopy(new double[] {SIDE + columns - 1, base, SIDE, base}, 0, area, 2 * columns, 4);
        pen.polygon(area, Theme.faded(colour, 0.25), 0);
        pen.stroke(line, 1, colour);
    }

    private void labels(Pen pen, double base, int colour) {
        TickFormat clock = document.ticks();
        double units = length() * clock.unitsATick();
        double step = Ruler.roundStep(Math.max(clock.unitsATick(), units * 72 / getWidth()));
        for (double value = Math.ceil(clock.origin() / step) * step, i = 0;
                value <= clock.origin() + units && i < 30;
                value += step, i++) {
            String text = value < 1e6
                    ? Messages.number(value)
                    : new DecimalFormat("0.##E0", DecimalFormatSymbols.getInstance(Messages.language()))
                            .format(value)
                            .replace('E', 'e');
            double width = Pen.widthOf(text, 11) * 0.9;
            double left = x((value - clock.origin()) / clock.unitsATick()) - width / 2;
            pen.text(text, Math.max(0, Math.min(getWidth() - width, left)), base + 14, 11, colour);
        }
    }

    private void flags(Pen pen, Theme theme) {
        NavigableMap<Long, DocumentModel.Flag> flags = document.model().flags(document.world());
        long apart = Math.max(1, (long) (10 * (double) length() / getWidth()));
        for (var flag = flags.firstEntry();
                flag != null && flag.getKey() <= length();
                flag = flags.ceilingEntry(flag.getKey() + apart)) {
            int colour = flag.getValue().alarming() ? theme.alarm : theme.ink;
            pen.text(flag.getValue().sign(), x(flag.getKey()) - 5, 6, 13, colour);
        }
        document.version().edits().stream()
                .skip(1)
                .forEach(edit -> pen.fill(x(edit.tick()) - 3, 3, 6, 6, 3, theme.highlight));
    }
}
