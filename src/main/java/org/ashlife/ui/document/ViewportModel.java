package org.ashlife.ui.document;

import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.ashlife.world.Cell;
import org.ashlife.world.Look;
import org.ashlife.world.Region;
import org.ashlife.world.Viewport;

/** Which part of a document is on screen. It keeps the world fitted until the user zooms or pans. */
public final class ViewportModel {
    /** A small pattern on the plane is shown with room to grow. */
    private static final Region ROOM = new Region(-32, -20, 64, 40);

    private final ObjectProperty<Viewport> viewport =
            new SimpleObjectProperty<>(new Viewport(new Cell(0, 0), 0, 0, 1, 1, 1));

    private boolean following;
    private double margin;
    private boolean filling;

    private final Supplier<Look> look;
    private Region fitted = Region.EMPTY;
    private Region extent = Region.EMPTY;

    ViewportModel(Supplier<Look> look) {
        this.look = look;
    }

    public ObservableValue<Viewport> shown() {
        return viewport;
    }

    public Viewport now() {
        return viewport.get();
    }

    /** Whether it keeps a pattern that moves or grows in view. */
    public boolean isFollowing() {
        return following;
    }

    public void setFollowing(boolean chosen) {
        following = chosen;
    }

    /** Shows what another did, for as long as the world has the same size. */
    public void takeOver(ViewportModel other) {
        fitted = other.fitted;
        extent = other.extent;
        following = other.following;
        viewport.set(other.now());
    }

    public void fit() {
        show(content());
    }

    public void zoom(double factor) {
        zoom(factor, viewport.get().width() / 2, viewport.get().height() / 2);
    }

    public void zoom(double factor, double x, double y) {
        move(viewport.get().zoomed(factor, x, y, look.get().extent()));
    }

    public void pan(double dx, double dy) {
        move(viewport.get().panned(dx, dy));
    }

    /** Brings a cell into the middle, if it is not in sight. */
    public void reveal(Cell cell) {
        Viewport view = viewport.get();
        double x = view.middleX(cell);
        if (!view.visible().grown(-1).contains(cell) || x < 0 || x > view.width()) {
            centreOn(cell);
        }
    }

    public void centreOn(Cell cell) {
        Viewport view = viewport.get();
        move(Viewport.showing(Region.of(cell), view.scale(), view.width(), view.height(), view.lattice()));
    }

    public void resize(double width, double height) {
        viewport.set(viewport.get().resized(width, height));
        if (!fitted.isEmpty()) {
            show(fitted);
        }
    }

    /** Fits again when the world has changed its size, or has outgrown a view that follows it. */
    public void update() {
        Region now = look.get().extent();
        if (!now.equals(extent) || look.get().lattice() != now().lattice()) {
            extent = now;
            fit();
        } else if (following) {
            Region content = content();
            Region visible = viewport.get().visible();
            if (!visible.contains(content)
                    || (content.width() < visible.width() / 4 && content.height() < visible.height() / 4)) {
                show(content.grown(Math.max(content.width(), content.height()) / 8)
                        .intersection(extent));
            }
        }
    }

    private Region content() {
        Look now = look.get();
        Region content = now.content();
        return content.equals(now.extent())
                ? content
                : content.union(
                        ROOM.moved(content.centre().x(), content.centre().y()));
    }

    public void show(Region region) {
        fitted = region;
        Viewport view = viewport.get();
        double width = Math.max(1, view.width() - 2 * margin);
        double height = Math.max(1, view.height() - 2 * margin);
        viewport.set(Viewport.fitting(region, width, height, look.get().lattice(), filling)
                .resized(view.width(), view.height()));
    }

    /** Says how much room to keep around what is fitted, and whether a small board should fill the rest. */
    public void setFraming(double room, boolean fill) {
        boolean changed = room != margin || fill != filling;
        margin = room;
        filling = fill;
        if (changed && !fitted.isEmpty()) {
            show(fitted);
        }
    }

    private void move(Viewport moved) {
        fitted = Region.EMPTY;
        following = false;
        viewport.set(moved);
    }
}
