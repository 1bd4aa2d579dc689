package org.ashlife.ui.ash;

import java.util.List;
import java.util.Optional;
import org.ashlife.ash.puzzle.DayMaps;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.ash.puzzle.PuzzleKind;
import org.ashlife.ash.puzzle.ScenarioFile;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.ui.document.Draft;
import org.ashlife.ui.services.Input;
import org.ashlife.ui.session.DocumentType;
import org.ashlife.world.WorldKind;

/** Plain maps, scenarios, and the stored maps of many days. */
public final class AshType implements DocumentType {

    @Override
    public WorldKind<?> kind() {
        return PuzzleKind.SCENARIO;
    }

    @Override
    public Draft<?> read(Input input) {
        return storedDays(input).<Draft<?>>map(AshModel::stored).orElseGet(() -> input.read(this::restore));
    }

    @Override
    public Draft<?> restore(Source source) {
        return AshModel.draft(PuzzleKind.SCENARIO.read(source).scenario());
    }

    @Override
    public List<String> examples() {
        return List.of("ash-example.mps", "two-volcanoes.mps");
    }

    private static Optional<Forecast> storedDays(Input input) {
        try {
            return input.read(source -> ScenarioFile.isOne(source) ? Optional.empty() : DayMaps.read(source));
        } catch (Refusal notDays) {
            // The reader of one map will say what is wrong with the first, or that it has left out the rest.
            return Optional.empty();
        }
    }
}
