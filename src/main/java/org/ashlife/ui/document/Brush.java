package org.ashlife.ui.document;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.ToIntFunction;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.kordamp.ikonli.feather.Feather;

/**
 * What a tool puts on the cells that it covers.
 *
 * @param isOn whether a cell has it already, so that a click takes it off
 * @param isDated whether it belongs to the step on screen, even where other edits change the start
 */
public record Brush<S>(
        String key,
        Feather icon,
        ToIntFunction<Theme> colour,
        BiFunction<S, List<Region>, S> paint,
        BiPredicate<S, Cell> isOn,
        boolean isDated) {
    public static <S> Brush<S> eraser(BiFunction<S, List<Region>, S> erase) {
        return new Brush<>(
                "brush.erase", Feather.MINUS_SQUARE, theme -> theme.paper, erase, (world, cell) -> false, false);
    }
}
