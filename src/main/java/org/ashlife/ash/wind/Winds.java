package org.ashlife.ash.wind;

import java.time.Instant;
import java.util.Optional;
import org.ashlife.ash.geo.Position;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.base.Words;

/** The wind at any place, height and time. Times are in seconds after an eruption's start. */
public interface Winds {
    /** The wind of one moment. Any number of threads may ask it. */
    interface Field {
        /**
         * Gives the metres a second towards the east and the north, at a direction from the Earth's centre.
         *
         * @param height km above sea level
         * @return false outside the area that the winds cover
         */
        boolean blow(double x, double y, double z, double height, double[] wind);
    }

    record Span(Instant first, Instant last) {
        static Span ofSeconds(double first, double last) {
            return new Span(Instant.ofEpochSecond((long) first), Instant.ofEpochSecond((long) last));
        }

        public boolean allows(Instant start) {
            return !start.isBefore(first) && start.isBefore(last);
        }

        public Refusal excludes(Instant start) {
            return Refusal.of("winds.outsideTimes", Typed.text(start), Typed.text(first), Typed.text(last));
        }
    }

    Field at(Instant start, double seconds);

    /** The times that they cover. Steady winds cover all. */
    default Optional<Span> span(Instant start) {
        return Optional.empty();
    }

    /** When they were first measured, if they are some day's weather. */
    default Optional<Instant> firstTime() {
        return Optional.empty();
    }

    /** A few words on what they are. */
    Words title();

    /** Why they may say little about an eruption at this place. */
    default Optional<Words> doubt(Position vent) {
        return Optional.empty();
    }

    /** Why they cannot describe this run. They still give a wind for it, if the user insists. */
    default Optional<Words> unfit(Position vent, double topKm, Instant start, double hours) {
        return Optional.empty();
    }

    /** The area that they cover, in words. */
    default Words area() {
        return Words.NONE;
    }
}
