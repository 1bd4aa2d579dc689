package org.ashlife.ui.ash;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import org.ashlife.ash.plume.EruptionLook;
import org.ashlife.ash.plume.Plume;
import org.ashlife.ash.plume.Pulse;
import org.ashlife.ash.plume.Vent;
import org.ashlife.base.Messages;
import org.ashlife.ui.controls.CanvasPen;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.workspace.Easel;
import org.ashlife.ui.workspace.ViewContext;
import org.ashlife.world.Ruler;
import org.ashlife.world.Theme;
import org.jspecify.annotations.Nullable;

/** An eruption's pulses as bars of height against time. A bar's top and its end are dragged, and a drag is one edit. */
final class PulseChart extends Pane {
    private static final double AXIS = 13;
    private static final double GRIP = 5;
    /** Room to drag into. */
    private static final double SPARE = 1.3;

    private final Canvas canvas = new Canvas();
    private final ViewContext<Plume> context;
    private int held = -1;
    private boolean heldByEnd;
    private Point2D pressed = Point2D.ZERO;
    private @Nullable List<Pulse> dragged;

    PulseChart(ViewContext<Plume> context) {
        this.context = context;
        Controls.named(this, "pulses.title");
        Tooltip.install(this, new Tooltip(Messages.get("pulses.tip")));
        setMinHeight(58);
        setPrefSize(0, 58);
        setOnMouseMoved(event ->
                setCursor(at(event) < 0 ? Cursor.DEFAULT : isAtEnd(event) ? Cursor.H_RESIZE : Cursor.V_RESIZE));
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(event -> release());
        context.watch(this::draw, context.document().playhead(), context.theme(), layoutBoundsProperty());
    }

    private Vent vent() {
        return context.document().world().eruption().vent();
    }

    private double hours() {
        return SPARE * Math.max(1, vent().duration());
    }

    private double x(double hour) {
        return getWidth() * hour / hours();
    }

    private double y(double height) {
        return (getHeight() - AXIS) * (1 - height / (SPARE * vent().top()));
    }

    private double hourAt(MouseEvent event) {
        return Math.rint(10 * hours() * event.getX() / getWidth()) / 10;
    }

    private double heightAt(MouseEvent event) {
        double height = SPARE * vent().top() * (1 - event.getY() / (getHeight() - AXIS));
        return Math.max(
                Math.floor(2 * vent().volcano().vent() + 1) / 2, Math.min(Vent.HIGHEST, Math.rint(2 * height) / 2));
    }

    /** The pulse under the pointer, or -1. */
    private int at(MouseEvent event) {
        List<Pulse> pulses = vent().pulses();
        return IntStream.range(0, pulses.size())
                .filter(i -> x(pulses.get(i).hour()) <= event.getX()
                        && event.getX() <= x(pulses.get(i).end()) + GRIP)
                .reduce((first, last) -> last)
                .orElse(-1);
    }

    private boolean isAtEnd(MouseEvent event) {
        return event.getX() > x(vent().pulses().get(at(event)).end()) - 1;
    }

    private void press(MouseEvent event) {
        int index = at(event);
        List<Pulse> pulses = new ArrayList<>(vent().pulses());
        held = -1;
        if (event.getButton() == MouseButton.SECONDARY && index >= 0 && pulses.size() > 1) {
            pulses.remove(index);
            use(pulses);
        } else if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2) {
            use(withNewStart(pulses, hourAt(event), heightAt(event), hours() / 8));
        } else if (event.getButton() == MouseButton.PRIMARY && index >= 0) {
            held = index;
            pressed = new Point2D(event.getX(), event.getY());
            heldByEnd = isAtEnd(event);
        }
    }

    /** Splits the pulse that is going on at that hour, or else starts one. */
    static List<Pulse> withNewStart(List<Pulse> pulses, double hour, double top, double length) {
        List<Pulse> changed = new ArrayList<>();
        for (Pulse pulse : pulses) {
            if (pulse.hour() < hour && hour < pulse.end()) {
                changed.add(pulse.during(pulse.hour(), hour - pulse.hour()));
                changed.add(pulse.during(hour, pulse.end() - hour));
            } else if (pulse.hours() > 0) {
                changed.add(pulse);
            }
        }
        if (changed.stream().noneMatch(pulse -> pulse.hour() == hour)) {
            changed.add(new Pulse(hour, Math.min(Math.ceil(10 * length) / 10, nextStart(changed, hour) - hour), top));
        }
        return changed;
    }

    private static double nextStart(List<Pulse> pulses, double hour) {
        return pulses.stream()
                .mapToDouble(Pulse::hour)
                .filter(start -> start > hour)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private void drag(MouseEvent event) {
        List<Pulse> pulses = new ArrayList<>(vent().pulses());
        if (held < 0
                || held >= pulses.size()
                || (dragged == null && pressed.distance(event.getX(), event.getY()) < GRIP)) {
            return;
        }
        Pulse pulse = pulses.get(held);
        double end = Math.min(nextStart(pulses, pulse.hour()), Math.max(pulse.hour() + 0.1, hourAt(event)));
        pulses.set(
                held,
                heldByEnd
                        ? pulse.during(pulse.hour(), end - pulse.hour())
                        : pulse.withTop(heightAt(event), vent().volcano().vent()));
        dragged = pulses;
        draw();
    }

    private void release() {
        if (dragged != null) {
            use(dragged);
            dragged = null;
            context.document().whenSettled(this::draw);
        }
    }

    private void use(List<Pulse> pulses) {
        context.document()
                .edit(EruptionEditor.change(
                        now -> EruptionEditor.withVent(now, now.vent().with(pulses))));
    }

    private void draw() {
        Easel.lend(this, canvas);
        canvas.getGraphicsContext2D().clearRect(0, 0, getWidth(), getHeight());
        var pen = new CanvasPen(canvas.getGraphicsContext2D());
        Theme theme = context.theme().getValue();
        int muted = Theme.mix(theme.ink, theme.paper, 0.35);
        double base = getHeight() - AXIS;
        for (Pulse pulse : dragged == null ? vent().pulses() : dragged) {
            double left = x(pulse.hour());
            double right = Math.max(left + 1, x(pulse.end()) - 1);
            double top = y(pulse.top());
            pen.polygon(new double[] {left, base, left, top, right, top, right, base}, EruptionLook.ash(theme), 0);
        }
        pen.stroke(new double[] {0, base, getWidth(), base}, 1, muted);
        double now = x(context.document().world().hour());
        pen.stroke(new double[] {now, 0, now, base}, 1, theme.accent);
        double step = Ruler.roundStep(hours() / 4);
        pen.text("0", 0, base + 7, 11, muted);
        for (int i = 1; x(i * step) < getWidth() - 16; i++) {
            pen.centred(Messages.get("pulses.hour", i * step), x(i * step), base + 7, 11, muted);
        }
        Pulse told = dragged == null
                ? Collections.max(vent().pulses(), Comparator.comparingDouble(Pulse::top))
                : dragged.get(held);
        String figure = dragged != null && heldByEnd
                ? Messages.get("pulses.hour", told.hours())
                : Messages.get("eruption.km", Math.rint(10 * told.top()) / 10);
        pen.centred(figure, getWidth() - 24, Math.max(6, y(told.top())), 11, muted);
    }
}
