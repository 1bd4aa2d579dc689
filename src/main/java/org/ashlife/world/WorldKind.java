package org.ashlife.world;

import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.ashlife.base.Content;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.Typed;
import org.ashlife.base.Words;
import org.ashlife.world.timeline.Run;
import org.ashlife.world.timeline.Simulation;

/**
 * One kind of world, such as Life or an eruption: how its files are told from others, and how it is read, run, drawn and
 * written. The commands, the window and the API know a world only through this.
 */
public interface WorldKind<S> {
    /** How strongly the start of a text speaks for a kind, from the weakest up. */
    enum Claim {
        NONE,
        POSSIBLE,
        LIKELY,
        /** It has squares that no other kind has. */
        EVIDENT,
        /** It has a format's own header or symbols. */
        MARKED,
        /** It says what it is. */
        DECLARED
    }

    /** When a picture has a title, a time and a legend without being asked. */
    enum Captions {
        NEVER,
        UNLESS_SIZED,
        ALWAYS
    }

    /** The key of its name. Recovery files store it. */
    String key();

    Claim claim(Source source);

    /** The start of a run. */
    S read(Source source);

    /** For one thread to use. */
    Simulation<S> simulation();

    Look look(S world, Theme theme);

    /** The tick that a typed time means, in a run from this start. */
    default long tickAt(S start, String time) {
        return Typed.count(time);
    }

    /** So many ticks make one frame of an animation. */
    default int ticksAFrame() {
        return 1;
    }

    default Captions captions(S start) {
        return Captions.ALWAYS;
    }

    /** The extensions that a run can be saved under, the best first. A file holds its start and its notes. */
    List<String> extensions(Run<S> run);

    /** What saving under this extension would drop. */
    default List<Words> losses(Run<S> run, String extension) {
        return List.of();
    }

    Content content(Run<S> run, String extension);

    /** The run as it would be read back, where nothing is lost but a format may not keep the number of its start. */
    default Run<S> asStored(Run<S> run, String extension) {
        return run;
    }

    /** An extension that drops nothing, for recovery files. */
    String lossless(S world);

    /** The kinds with the strongest claim to a text, in their order. If there are several, only the user can tell. */
    static List<WorldKind<?>> likeliest(Source source, List<? extends WorldKind<?>> kinds) {
        return kinds.stream()
                .collect(Collectors.groupingBy(
                        kind -> kind.claim(source), TreeMap::new, Collectors.<WorldKind<?>>toList()))
                .lastEntry()
                .getValue();
    }

    /** Whether a text is plainly of another kind than this one. */
    default boolean yieldsTo(WorldKind<?> other, Source source) {
        Claim theirs = other.claim(source);
        return theirs.compareTo(Claim.EVIDENT) >= 0 && theirs.compareTo(claim(source)) > 0;
    }

    /** Reads a text. If that fails on one of another kind, it says so instead of blaming a line. */
    default <T> T readAmong(List<? extends WorldKind<?>> others, Source source, Function<Source, T> parser) {
        try {
            return parser.apply(source);
        } catch (Refusal refusal) {
            throw others.stream()
                    .filter(other -> yieldsTo(other, source))
                    .findFirst()
                    .map(other -> source.refusal(other.key() + ".elsewhere"))
                    .orElse(refusal);
        }
    }
}
