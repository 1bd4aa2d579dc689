package org.ashlife.ash.plume;

import java.util.List;
import org.ashlife.base.Content;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.Typed;
import org.ashlife.world.Look;
import org.ashlife.world.Theme;
import org.ashlife.world.WorldKind;
import org.ashlife.world.timeline.Run;
import org.ashlife.world.timeline.Simulation;

/** An eruption in real winds, saved as JSON. Its time is in hours. */
public record EruptionKind() implements WorldKind<Plume> {
    @Override
    public String key() {
        return "genre.eruption";
    }

    @Override
    public Claim claim(Source source) {
        return EruptionFile.isSaved(source) ? Claim.DECLARED : Claim.NONE;
    }

    @Override
    public Plume read(Source source) {
        return Plume.of(EruptionFile.read(source));
    }

    @Override
    public Simulation<Plume> simulation() {
        return Plume.SIMULATION;
    }

    @Override
    public Look look(Plume plume, Theme theme) {
        return new EruptionLook(plume, theme, EruptionLook.Style.USUAL);
    }

    @Override
    public long tickAt(Plume start, String hours) {
        int last = start.eruption().lastTick();
        long tick = Math.round(Typed.decimal(hours) * Eruption.TICKS_AN_HOUR);
        if (tick < 0 || tick > last) {
            throw Refusal.of("render.pastEnd", Math.floor(10.0 * last / Eruption.TICKS_AN_HOUR) / 10);
        }
        return tick;
    }

    @Override
    public int ticksAFrame() {
        return Eruption.TICKS_AN_HOUR / 2;
    }

    @Override
    public List<String> extensions(Run<Plume> run) {
        return List.of("json");
    }

    @Override
    public Content content(Run<Plume> run, String extension) {
        return EruptionFile.content(run.start().eruption());
    }

    @Override
    public String lossless(Plume plume) {
        return "json";
    }
}
