package org.ashlife.life.identify;

import java.util.List;
import java.util.Locale;
import org.ashlife.base.Bundled;
import org.ashlife.base.Words;
import org.ashlife.life.format.LifeFile;

/** The classic patterns that ship with the program. */
public final class Library {
    public enum Group {
        STILL_LIFE,
        OSCILLATOR,
        SPACESHIP,
        GUN,
        METHUSELAH,
        OTHER_RULE,
        ARRANGED,
        GENERATIONS,
        MARKED,
        LARGER,
        CIRCUIT
    }

    /**
     * A pattern with what is claimed of it.
     *
     * @param lifespan the generation at which a methuselah settles or dies
     */
    public record Entry(String id, Group group, int period, int dx, int dy, int lifespan) {
        public LifeFile read() {
            return Bundled.read("datasets/patterns/" + id + ".rle", LifeFile::read);
        }

        public Words description() {
            return Words.of("library.about." + id);
        }

        /** Its period, speed or lifespan in words. */
        public Words claim() {
            int distance = Math.max(Math.abs(dx), Math.abs(dy));
            String kind = lifespan > 0 ? "lifespan" : distance > 0 ? "speed" : period > 1 ? "period" : "still";
            return Words.of("library.claim." + kind, period, distance, lifespan);
        }
    }

    private static final List<Entry> ENTRIES = Bundled.read(
            "datasets/patterns/index.txt",
            source -> source.headLines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split(" +", -1))
                    .map(fields -> new Entry(
                            fields[0],
                            Group.valueOf(fields[1].toUpperCase(Locale.ROOT)),
                            Integer.parseInt(fields[2]),
                            Integer.parseInt(fields[3]),
                            Integer.parseInt(fields[4]),
                            Integer.parseInt(fields[5])))
                    .toList());

    private Library() {}

    public static List<Entry> entries() {
        return ENTRIES;
    }
}
