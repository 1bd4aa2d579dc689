package org.ashlife.ui.ash;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;
import org.ashlife.ash.plume.Plume;
import org.ashlife.ash.wind.Level;
import org.ashlife.base.Messages;
import org.ashlife.ui.controls.CanvasPen;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.workspace.Easel;
import org.ashlife.ui.workspace.ViewContext;
import org.ashlife.world.Theme;

/** The wind over the vent by height: its speed as a curve, and where it blows to as arrows. */
final class WindChart extends Pane {
    private static final int POINTS = 40;
    private static final int ARROWS = 7;

    private final Canvas canvas = new Canvas();
    private final ViewContext<Plume> context;

    WindChart(ViewContext<Plume> context) {
        this.context = context;
        Controls.named(this, "winds.overVent");
        setMinHeight(54);
        setPrefSize(0, 54);
        context.watch(this::draw, context.document().playhead(), context.theme(), layoutBoundsProperty());
    }

    private void draw() {
        Easel.lend(this, canvas);
        canvas.getGraphicsContext2D().clearRect(0, 0, getWidth(), getHeight());
        var pen = new CanvasPen(canvas.getGraphicsContext2D());
        Theme theme = context.theme().getValue();
        Plume plume = context.document().world();
        double top = Math.ceil(plume.eruption().vent().top());
        List<Double> heights =
                IntStream.rangeClosed(0, POINTS).mapToObj(i -> top * i / POINTS).toList();
        List<Level> levels = plume.eruption().windOverVent(plume.hour(), heights);
        Level fastest = Collections.max(levels, Comparator.comparingDouble(Level::knots));
        double base = getHeight() - 13;
        DoubleUnaryOperator x = height -> getWidth() * height / top;
        double[] curve = levels.stream()
                .flatMapToDouble(level -> DoubleStream.of(
                        x.applyAsDouble(level.height()),
                        base - (base - 15) * level.knots() / Math.max(1, fastest.knots())))
                .toArray();
        double[] area = DoubleStream.concat(DoubleStream.of(curve), DoubleStream.of(getWidth(), base, 0, base))
                .toArray();
        pen.polygon(area, Theme.faded(theme.accent, 0.15), 0);
        pen.stroke(curve, 1, theme.accent);
        for (int i = 0; i < ARROWS; i++) {
            Level level = levels.get((2 * i + 1) * POINTS / (2 * ARROWS));
            if (level.knots() >= 0.5) {
                double angle = Math.toRadians(level.direction() + 90);
                pen.arrow(x.applyAsDouble(level.height()), base - 7, angle, 12, theme.ink);
            }
        }
        int muted = Theme.mix(theme.ink, theme.paper, 0.35);
        String caption = Messages.get("winds.fastest", Math.round(fastest.knots()), Math.rint(fastest.height()));
        pen.text(caption, 0, 6, 11, muted);
        pen.text("0", 0, base + 7, 11, muted);
        pen.centred(Messages.number(top / 2), getWidth() / 2, base + 7, 11, muted);
        pen.centred(Messages.get("eruption.km", top), getWidth() - 18, base + 7, 11, muted);
    }
}
