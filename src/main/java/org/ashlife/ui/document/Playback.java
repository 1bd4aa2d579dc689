package org.ashlife.ui.document;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.ashlife.base.Refusal;
import org.ashlife.world.timeline.Player;
import org.ashlife.world.timeline.Speed;

/** Moves a document's playhead, and never changes its run. */
public final class Playback {
    private static final long LONGEST_STEP = 1_000_000_000_000L;

    private final Player<?> player;
    private final List<Speed> speeds;
    private final ObjectProperty<Speed> speed;
    private final ObjectProperty<Long> stepSize = new SimpleObjectProperty<>(1L);

    Playback(Player<?> player, Speed usual, boolean withLeaps) {
        this.player = player;
        speeds = Speed.all(withLeaps);
        speed = new SimpleObjectProperty<>(usual);
        player.setSpeed(usual);
    }

    public void playOrPause() {
        player.playOrPause();
    }

    public void pause() {
        player.pause();
    }

    /** Pauses, and gives up the edit being computed, if any. */
    public void cancel() {
        player.cancel();
    }

    public void seek(long tick) {
        player.seek(tick);
    }

    public void reset() {
        player.reset();
    }

    /** Moves so many steps, backwards if negative. */
    public void step(long steps) {
        player.step(steps);
    }

    /** How many ticks Step and Back go: the step size, or one leap at a leaping speed if none has been set. */
    public long stride() {
        return speed.get().isSteady() || stepSize.get() > 1
                ? stepSize.get()
                : Math.max(1, speed.get().stride());
    }

    public ObservableValue<Long> stepSize() {
        return stepSize;
    }

    public void setStepSize(long ticks) {
        if (ticks < 1 || ticks > LONGEST_STEP) {
            throw Refusal.of("limit.step", LONGEST_STEP);
        }
        stepSize.set(ticks);
        player.setSpeed(speed.get().inStepsOf(ticks));
    }

    /** Whether something asked for has yet to reach the playhead. */
    public boolean isBusy() {
        return player.isBusy();
    }

    /** Asks for so many worlds before each frame, where that is cheap. */
    public void setLookBack(int worlds) {
        player.setLookBack(worlds);
    }

    /** From the slowest to the fastest. */
    public List<Speed> speeds() {
        return speeds;
    }

    public ObservableValue<Speed> speed() {
        return speed;
    }

    public void setSpeed(Speed chosen) {
        if (!chosen.equals(speed.get())) {
            speed.set(chosen);
            player.setSpeed(chosen.inStepsOf(stepSize.get()));
        }
    }

    public void changeSpeed(int notches) {
        setSpeed(speeds.get(Math.max(0, Math.min(speeds.size() - 1, speeds.indexOf(speed.get()) + notches))));
    }
}
