package org.ashlife.ui.homework;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import org.ashlife.homework.exercise.Comparison;
import org.ashlife.homework.exercise.Comparison.Side;
import org.ashlife.homework.exercise.GridPicture;
import org.ashlife.ui.controls.CanvasPen;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.services.Lifetime;
import org.ashlife.ui.services.Settings;
import org.ashlife.ui.workspace.Easel;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;
import org.jspecify.annotations.Nullable;

/** Before, theirs and right, side by side. A click chooses a cell, and a drag moves over a grid too large to show whole. */
final class ThreeGrids extends Pane {
    private static final List<Side> SIDES = List.of(Side.values());
    private static final double TITLE = 20;
    private static final double GAP = 10;
    private static final double LOWEST = 170;

    /** Whether the grids are too large to show whole. */
    final BooleanProperty inPart = new SimpleBooleanProperty();

    private final Inspection inspection;
    private final Settings settings;
    private final Canvas canvas;
    private final List<Label> titles = SIDES.stream()
            .map(side -> Controls.styled(new Label(), "grid-title"))
            .toList();

    /** The cell in the middle of what is shown. */
    private Cell around = new Cell(0, 0);

    private @Nullable Comparison shown;
    private Consumer<MouseEvent> drag = event -> {};

    ThreeGrids(Lifetime lifetime, Inspection inspection, Settings settings, Easel easel) {
        this.inspection = inspection;
        this.settings = settings;
        canvas = easel.spare;
        Controls.named(this, "compare.grids");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        getChildren().addAll(titles);
        setMinSize(0, LOWEST);
        setPrefWidth(0);
        setOnMousePressed(this::press);
        setOnMouseDragged(event -> drag.accept(event));
        lifetime.watch(this::follow, inspection.spot, settings.theme(), settings.countFrom(), sceneProperty());
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        double height = LOWEST;
        if (shown != null && width >= 0) {
            for (Side side : SIDES) {
                height = Math.max(
                        height, TITLE + picture(side, width, width * 0.6).height());
            }
        }
        return height;
    }

    @Override
    protected void layoutChildren() {
        if (getScene() == null) {
            return;
        }
        Easel.lend(this, canvas);
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, getWidth(), getHeight());
        inspection.spot.get().ifPresent(spot -> {
            for (Side side : SIDES) {
                GridPicture picture = picture(side);
                titles.get(SIDES.indexOf(side))
                        .resizeRelocate(
                                left(side) + picture.left(), 0, column(getWidth()) - picture.left() + GAP, TITLE);
                graphics.save();
                graphics.translate(left(side), TITLE);
                picture.draw(new CanvasPen(graphics), spot.comparison(), side, spot.cell());
                graphics.restore();
            }
            Region whole = spot.comparison().grid(Side.RIGHT).extent();
            inPart.set(!picture(Side.RIGHT).part().equals(whole));
        });
    }

    /** Keeps the chosen cell in sight. */
    private void follow() {
        inspection.spot.get().ifPresent(spot -> {
            if (!spot.comparison().equals(shown) || !picture(Side.RIGHT).part().contains(spot.cell())) {
                around = spot.cell();
            }
            shown = spot.comparison();
            SIDES.forEach(side ->
                    titles.get(SIDES.indexOf(side)).setText(spot.comparison().title(side)));
        });
        requestLayout();
    }

    private void press(MouseEvent press) {
        if (shown == null) {
            return;
        }
        for (Side side : SIDES) {
            picture(side)
                    .cellAt(press.getX() - left(side), press.getY() - TITLE)
                    .ifPresent(inspection::choose);
        }
        GridPicture picture = picture(Side.RIGHT);
        Region part = picture.part();
        Cell middle = part.corner().moved(part.width() / 2, part.height() / 2);
        drag = event -> {
            around = middle.moved((long) ((press.getX() - event.getX()) / picture.size()), (long)
                    ((press.getY() - event.getY()) / picture.size()));
            requestLayout();
        };
    }

    private GridPicture picture(Side side) {
        return picture(side, getWidth(), getHeight() - TITLE);
    }

    private GridPicture picture(Side side, double width, double height) {
        return GridPicture.fitting(
                requireNonNull(shown).grid(side),
                around,
                column(width),
                height,
                settings.theme().getValue(),
                settings.countFrom().get());
    }

    private double left(Side side) {
        return SIDES.indexOf(side) * (column(getWidth()) + GAP);
    }

    private static double column(double width) {
        return Math.floor((width - 2 * GAP) / 3);
    }
}
