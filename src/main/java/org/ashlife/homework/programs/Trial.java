package org.ashlife.homework.programs;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.ashlife.base.Refusal;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.world.reading.Symbols;

/**
 * A test of one program.
 *
 * @param home the folder in which the command's file names are looked for
 * @param limit the time for one input
 * @param cloud the symbol of a cloud in an ash map
 */
public record Trial(
        Exercise<?> exercise,
        List<String> command,
        Path home,
        Duration limit,
        long seed,
        char cloud,
        Optional<Symbols> cells) {
    public static final Duration USUAL_LIMIT = Duration.ofSeconds(2);

    /** Fixed, so that a program fails on the same input until it is mended. */
    public static final long USUAL_SEED = 1;

    private static final int MOST_SECONDS = 600;

    /** Reads seconds, as in 2, 0.5 or 0,5. */
    public static Duration limitOf(String typed) {
        String text = typed.strip().replace(',', '.');
        double seconds = text.matches("\\d{0,9}\\.?\\d{1,9}") ? Double.parseDouble(text) : 0;
        if (seconds < 0.1 || seconds > MOST_SECONDS) {
            throw Refusal.of("limit.seconds", MOST_SECONDS);
        }
        return Duration.ofMillis(Math.round(1000 * seconds));
    }

    /** Runs it to the end, and tells of its progress from 0 to 1. */
    public Report run(DoubleConsumer progress) {
        try (var runner = new Runner(command, home)) {
            return new Hunt(this, new Candidate<>(runner, this, exercise), progress).run();
        } catch (IOException failure) {
            throw Refusal.from(failure);
        }
    }
}
