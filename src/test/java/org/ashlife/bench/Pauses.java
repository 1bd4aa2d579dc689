package org.ashlife.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.ashlife.base.Cores;
import org.ashlife.base.Source;
import org.ashlife.life.World;
import org.ashlife.life.format.LifeFile;

/** Interrupts long leaps at random moments, as Pause does, and prints how long they take to stop. */
public final class Pauses {
    private static final int TRIES = 20;

    private Pauses() {}

    public static void main(String[] arguments) throws Exception {
        World primes = Source.read(Processes.shipped("twinprimes.rle"), warning -> {}, LifeFile::read)
                .world();
        var random = new Random(1);
        System.out.println("| Threads | Median | Longest |\n|---|---|---|");
        for (int threads : List.of(1, 2, 8)) {
            Cores.choose(threads);
            double[] waits = new double[TRIES];
            for (int i = 0; i < TRIES; i++) {
                var leap = new Thread(() -> primes.advance(1L << 30, left -> {}));
                leap.setUncaughtExceptionHandler((thread, cancelled) -> {});
                leap.start();
                Thread.sleep(200 + random.nextInt(3000));
                if (!leap.isAlive()) {
                    throw new IllegalStateException("the leap ended before it was interrupted");
                }
                long asked = System.nanoTime();
                leap.interrupt();
                leap.join();
                waits[i] = (System.nanoTime() - asked) / 1e6;
            }
            Arrays.sort(waits);
            System.out.printf(Locale.ROOT, "| %d | %.0f ms | %.0f ms |%n", threads, waits[TRIES / 2], waits[TRIES - 1]);
        }
    }
}
