package org.ashlife.ui.life;

import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.ashlife.base.Messages;
import org.ashlife.homework.history.Recording;
import org.ashlife.life.LifeLook;
import org.ashlife.life.World;
import org.ashlife.life.format.LifeFile;
import org.ashlife.ui.document.Draft;
import org.ashlife.world.Look;
import org.ashlife.world.Theme;
import org.ashlife.world.timeline.Frame;
import org.ashlife.world.timeline.Replay;
import org.ashlife.world.timeline.Run;
import org.ashlife.world.timeline.Simulation;

/** One run of a stored history. It is read-only: an edit opens a copy of the board on screen. */
final class HistoryModel extends LifeModel {

    final List<Recording> runs;
    final int index;
    final Recording recording;

    private final NavigableMap<Long, Flag> flags = new TreeMap<>();

    private HistoryModel(List<Recording> runs, int index) {

        this.runs = runs;
        this.index = index;
        recording = runs.get(index);
        for (long generation : recording.review().wrong()) {
            flags.put(generation, new Flag("×", true));
        }
    }

    static Draft<World> draft(List<Recording> runs, int index) {
        return new Draft<>(
                new HistoryModel(runs, index), Run.from(runs.get(index).board(0)), false);
    }

    @Override
    public Simulation<World> simulation() {
        return new Replay<World>(recording.boards(), world -> world.population().doubleValue());
    }

    @Override
    public Look look(Frame<World> frame, List<World> before, Theme theme) {
        return new LifeLook(frame.world(), List.of(), LifeLook.View.PLAIN, theme, recording.wrongCells(frame.tick()));
    }

    @Override
    public Look presented(Frame<World> frame, Theme theme, boolean revealed) {
        return revealed ? look(frame, List.of(), theme) : LifeLook.plain(frame.world(), theme);
    }

    @Override
    public String answer(Frame<World> frame) {
        return frame.tick() == 0
                ? Messages.get("stored.start")
                : recording.review().comparisons().get((int) frame.tick()).summary();
    }

    @Override
    public NavigableMap<Long, Flag> flags(World world) {
        return flags;
    }

    @Override
    public String caveat() {
        return Messages.get("stored.readOnly");
    }

    @Override
    public Optional<Function<World, Draft<?>>> copier() {
        return Optional.of(world -> LifeModel.draft(LifeFile.of(world)));
    }
}
