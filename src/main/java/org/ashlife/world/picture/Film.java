package org.ashlife.world.picture;

import java.util.function.BiFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ashlife.world.Look;
import org.ashlife.world.Theme;
import org.ashlife.world.timeline.Frame;
import org.ashlife.world.timeline.FrameSampler;

/** A run as pictures see it. */
public interface Film {
    /** How the run looks at these ticks, which rise. Each is computed only when it is asked for. */
    Stream<Look> looks(LongStream ticks, Theme theme);

    static <S> Film of(FrameSampler<S> frames, BiFunction<Frame<S>, Theme, Look> look) {
        return (ticks, theme) -> frames.at(ticks).map(frame -> look.apply(frame, theme));
    }
}
