package org.ashlife.ash.plume;

import java.time.Duration;
import java.util.List;
import org.ashlife.ash.advisory.Advisory;
import org.ashlife.ash.advisory.AdvisoryReader;
import org.ashlife.base.Content;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.Typed;
import org.ashlife.base.Words;
import org.ashlife.world.Look;
import org.ashlife.world.Theme;
import org.ashlife.world.WorldKind;
import org.ashlife.world.timeline.Run;
import org.ashlife.world.timeline.Simulation;

/** An advisory alone. Its ticks are its stated times, with nothing between, and it is saved as the text that it came in. */
public record AdvisoryKind() implements WorldKind<Bulletin> {
    @Override
    public String key() {
        return "genre.advisory";
    }

    @Override
    public Claim claim(Source source) {
        return AdvisoryReader.isOne(source) && !EruptionFile.isSaved(source) ? Claim.DECLARED : Claim.NONE;
    }

    @Override
    public Bulletin read(Source source) {
        Advisory advisory = AdvisoryReader.read(source);
        return source.whole(() -> Bulletin.of(advisory));
    }

    @Override
    public Simulation<Bulletin> simulation() {
        return Bulletin.SIMULATION;
    }

    @Override
    public Look look(Bulletin bulletin, Theme theme) {
        return new AdvisoryLook(bulletin, theme);
    }

    /** Its times are asked for in whole hours after the first. */
    @Override
    public long tickAt(Bulletin start, String typed) {
        List<Long> hours = start.advisory().moments().stream()
                .map(moment -> Math.round(
                        Duration.between(start.moment().when(), moment.when()).toMinutes() / 60.0))
                .toList();
        int index = hours.indexOf(Math.round(Typed.decimal(typed)));
        if (index < 0) {
            throw Refusal.of("render.advisoryTimes", Words.joined(", ", hours));
        }
        return index;
    }

    @Override
    public List<String> extensions(Run<Bulletin> run) {
        return List.of(lossless(run.start()));
    }

    @Override
    public Content content(Run<Bulletin> run, String extension) {
        return Content.text(out -> out.write(run.start().advisory().text()));
    }

    @Override
    public String lossless(Bulletin bulletin) {
        return bulletin.advisory().isXml() ? "xml" : "txt";
    }
}
