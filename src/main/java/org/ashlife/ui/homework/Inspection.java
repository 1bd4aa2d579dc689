package org.ashlife.ui.homework;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.ashlife.homework.exercise.Comparison;
import org.ashlife.homework.exercise.Review;
import org.ashlife.world.Cell;

/** Where the user is in a review: at which moment, on which cell, and whether it is shown as text. */
final class Inspection {
    /** Its cell is by column and row from 0. */
    record Spot(Review review, int index, Comparison comparison, Cell cell) {}

    final ObjectProperty<Optional<Spot>> spot = new SimpleObjectProperty<>(Optional.empty());
    final BooleanProperty asText = new SimpleBooleanProperty();

    /** Starts at the first thing that is wrong. */
    public void show(Optional<Review> review) {
        spot.set(review.map(shown -> at(shown, shown.first())));
    }

    public void show(Review review, int index) {
        spot.set(Optional.of(at(review, index)));
    }

    void goTo(int index) {
        spot.get()
                .filter(now -> index != now.index
                        && index >= 0
                        && index < now.review.comparisons().size())
                .ifPresent(now -> show(now.review, index));
    }

    public void step(int by) {
        spot.get().ifPresent(now -> goTo(now.index + by));
    }

    public void choose(Cell cell) {
        spot.get()
                .filter(now ->
                        now.comparison.grid(Comparison.Side.RIGHT).extent().contains(cell))
                .ifPresent(now -> spot.set(Optional.of(new Spot(now.review, now.index, now.comparison, cell))));
    }

    public void move(int columns, int rows) {
        spot.get().ifPresent(now -> choose(now.cell.moved(columns, rows)));
    }

    private static Spot at(Review review, int index) {
        Comparison comparison = review.comparisons().get(index);
        return new Spot(review, index, comparison, comparison.focus());
    }
}
