package org.ashlife.ui;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.ashlife.grid.Cell;
import org.ashlife.grid.Region;
import org.ashlife.io.Limits;
import org.jspecify.annotations.Nullable;

/** What the mouse and the keys do on the canvas. */
final class Gestures<S> {
    /** Painting needs to see roughly where it goes: at most 64 cells a pixel. */
    private static final double SMALLEST_SCALE_TO_PAINT = 1.0 / 64;

    private static final double PAN_STEP = 60;

    private record Drag(Consumer<MouseEvent> move, Runnable release) {}

    /** The latest stroke, which the canvas draws itself until the worker has caught up. */
    final ObjectProperty<Optional<Stroke<S>>> stroke = new SimpleObjectProperty<>(Optional.empty());

    private final Document<S> document;
    private final Selection<S> selection;
    private final Node canvas;
    private @Nullable Drag drag;
    private @Nullable Point2D pointer;

    Gestures(Document<S> document, Node canvas) {
        this.document = document;
        this.canvas = canvas;
        selection = document.selection;
        canvas.setOnMousePressed(this::press);
        canvas.setOnMouseDragged(event -> {
            point(event);
            if (drag != null) {
                drag.move().accept(event);
            }
        });
        canvas.setOnMouseReleased(event -> release());
        canvas.setOnMouseMoved(this::point);
        canvas.setOnMouseExited(event -> {
            pointer = null;
            document.pointed.set(Optional.empty());
        });
        canvas.setOnScroll(
                event -> document.lens.zoom(Math.pow(1.25, event.getDeltaY() / 40), event.getX(), event.getY()));
        canvas.setOnZoom(event -> document.lens.zoom(event.getZoomFactor(), event.getX(), event.getY()));
        canvas.setOnKeyPressed(this::keyPressed);
        canvas.setOnKeyTyped(this::keyTyped);
        document.watch(
                () -> canvas.setCursor(document.tool.get() == Tool.PAN ? Cursor.OPEN_HAND : Cursor.CROSSHAIR),
                document.tool);
        document.onDiscard(this::release);
    }

    boolean isDragging() {
        return drag != null;
    }

    private Cell cell(MouseEvent event) {
        return document.lens.viewport.get().cellAt(event.getX(), event.getY());
    }

    private void point(MouseEvent event) {
        pointer = new Point2D(event.getX(), event.getY());
        pointAt(cell(event));
    }

    private void pointAt(Cell cell) {
        if (!document.pointed.get().equals(Optional.of(cell))) {
            document.pointed.set(Optional.of(cell));
            if (selection.floating.get().filter(held -> held.lifted().isEmpty()).isPresent()) {
                selection.transform(piece -> piece.centredOn(cell));
            }
        }
    }

    private void press(MouseEvent event) {
        canvas.requestFocus();
        release();
        point(event);
        boolean left = event.getButton() == MouseButton.PRIMARY;
        if (event.getButton() == MouseButton.MIDDLE) {
            drag = pan(event);
        } else if (selection.floating.get().isPresent()) {
            if (left) {
                selection.land(event.isShiftDown());
            } else {
                selection.cancel();
            }
        } else if (left && document.tool.get() == Tool.PAN) {
            drag = pan(event);
        } else if (left && document.tool.get() == Tool.SELECT) {
            drag = selection.region.get().contains(cell(event)) ? move(cell(event)) : select(cell(event));
        } else if (left || event.getButton() == MouseButton.SECONDARY) {
            drag = paint(
                    cell(event),
                    left ? document.brush.get() : document.model.editor().eraser());
        }
    }

    private void release() {
        Drag ended = drag;
        drag = null;
        if (ended != null) {
            ended.release().run();
        }
    }

    private Drag pan(MouseEvent first) {
        MouseEvent[] last = {first};
        return new Drag(
                event -> {
                    document.lens.pan(event.getX() - last[0].getX(), event.getY() - last[0].getY());
                    last[0] = event;
                },
                () -> {});
    }

    private Drag select(Cell anchor) {
        selection.region.set(Region.EMPTY);
        return new Drag(event -> selection.select(Region.between(anchor, cell(event))), () -> {});
    }

    private Drag move(Cell grip) {
        Cell[] last = {grip};
        selection.lift();
        return new Drag(
                event -> {
                    Cell cell = cell(event);
                    if (selection.floating.get().isPresent() && !cell.equals(last[0])) {
                        selection.nudge(cell.x() - last[0].x(), cell.y() - last[0].y());
                    }
                    last[0] = cell;
                },
                () -> selection.land(false));
    }

    private @Nullable Drag paint(Cell start, Brush<S> brush) {
        if (!canPaint()) {
            document.tell(Notice.news("canvas.zoomToPaint"));
            return null;
        }
        selection.region.set(Region.EMPTY);
        Tool tool = document.tool.get();
        var painting = new Stroke<>(document, tool == Tool.LINE || tool == Tool.BOX ? tool : Tool.DRAW, brush, start);
        stroke.set(Optional.of(painting));
        return new Drag(
                event -> {
                    // The wheel may have zoomed far out in the middle of the stroke.
                    if (canPaint()) {
                        painting.dragTo(cell(event), event.isShiftDown());
                    }
                    stroke.set(Optional.of(painting));
                },
                painting::finish);
    }

    private boolean canPaint() {
        return document.lens.viewport.get().scale() >= SMALLEST_SCALE_TO_PAINT
                || document.look().extent().width() <= Limits.BOARD_SIDE;
    }

    private void keyPressed(KeyEvent event) {
        if (event.getCode().isArrowKey()) {
            arrow(
                    event.getCode() == KeyCode.LEFT ? -1 : event.getCode() == KeyCode.RIGHT ? 1 : 0,
                    event.getCode() == KeyCode.UP ? -1 : event.getCode() == KeyCode.DOWN ? 1 : 0,
                    event.isShiftDown());
            event.consume();
        } else if (!event.isShortcutDown() && !event.isAltDown()) {
            Action.forPlainKey(event.getCode().name())
                    .filter(unused -> event.getCode().name().length() > 1)
                    .ifPresent(action -> {
                        action.run(document.desk);
                        event.consume();
                    });
        }
    }

    private void arrow(int dx, int dy, boolean cursor) {
        if (cursor) {
            Region extent = document.look().extent();
            Cell next = document.pointed
                    .get()
                    .filter(extent::contains)
                    .map(cell -> cell.moved(dx, dy))
                    .orElse(document.lens
                            .viewport
                            .get()
                            .visible()
                            .intersection(extent)
                            .centre());
            if (extent.contains(next)) {
                pointAt(next);
                document.lens.reveal(next);
            }
        } else if (selection.hasPiece()) {
            selection.nudge(dx, dy);
        } else {
            document.lens.pan(-dx * PAN_STEP, -dy * PAN_STEP);
        }
    }

    /** Symbols go by the character typed, wherever the keyboard has them. AltGr arrives as Ctrl with Alt. */
    private void keyTyped(KeyEvent event) {
        if (event.isShortcutDown() != event.isAltDown()) {
            return;
        }
        String key = event.getCharacter().toUpperCase(Locale.ROOT).replace('=', '+');
        List<Brush<S>> brushes = document.model.editor().brushes();
        if (key.equals("P")) {
            document.pointed.get().ifPresent(this::useTool);
        } else if (pointer != null && (key.equals("[") || key.equals("]"))) {
            document.lens.zoom(key.equals("]") ? 2 : 0.5, pointer.getX(), pointer.getY());
        } else if (key.matches("[1-" + brushes.size() + "]")) {
            document.brush.set(brushes.get(Integer.parseInt(key) - 1));
        } else {
            Stream.of(Tool.values()).filter(tool -> tool.key.equals(key)).forEach(document.tool::set);
            Action.forPlainKey(key).ifPresent(action -> action.run(document.desk));
        }
    }

    /** P does at the cursor what a click would. A line, a box or a selection takes one P at each corner. */
    private void useTool(Cell cell) {
        Tool tool = document.tool.get();
        Region corner = selection.region.get();
        if (selection.floating.get().isPresent()) {
            selection.land(false);
        } else if (tool != Tool.DRAW && tool != Tool.PAN && corner.area() != 1) {
            selection.select(Region.of(cell));
        } else if (tool == Tool.SELECT) {
            selection.select(corner.union(Region.of(cell)));
        } else if (canPaint()) {
            var painting = new Stroke<>(
                    document,
                    tool == Tool.PAN ? Tool.DRAW : tool,
                    document.brush.get(),
                    tool == Tool.LINE || tool == Tool.BOX ? corner.corner() : cell);
            painting.dragTo(cell, false);
            painting.finish();
            selection.region.set(Region.EMPTY);
        }
    }
}
