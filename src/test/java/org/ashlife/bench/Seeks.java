package org.ashlife.bench;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.LifeSimulation;
import org.ashlife.life.RuleSpec;
import org.ashlife.life.World;
import org.ashlife.world.timeline.Player;
import org.ashlife.world.timeline.Run;
import org.ashlife.world.timeline.Scheduler;
import org.ashlife.world.timeline.Speed;

/** Times stepping back and seeking after 100,000 generations of a 1000² board that never repeats. */
public final class Seeks {
    private static final int LENGTH = 100_000;

    private Seeks() {}

    public static void main(String[] arguments) {
        // One thread, as in the window on two cores.
        System.setProperty("java.util.concurrent.ForkJoinPool.common.parallelism", "0");
        World start = Board.blank(1000, 1000)
                .random(0.5, 1)
                .finite(Edges.WRAPPED)
                .withRule(RuleSpec.parse("B34/S34").rule());
        for (boolean played : List.of(true, false)) {
            try (var player = new Player<>(new LifeSimulation(), Run.from(start), Scheduler.onNewThread(), failure -> {
                throw new IllegalStateException(failure);
            })) {
                player.setSpeed(Speed.FASTEST);
                if (played) {
                    player.play();
                } else {
                    player.seek(LENGTH);
                }
                await(() -> player.playhead().tick() >= LENGTH);
                player.pause();
                await(() -> !player.isBusy());
                double back = millis(player, player.playhead().tick() - 1);
                double worst = new Random(1)
                        .longs(40, 0, LENGTH)
                        .mapToDouble(tick -> millis(player, tick))
                        .max()
                        .orElseThrow();
                System.out.printf(
                        Locale.ROOT,
                        "After %s: one step back %.1f ms, slowest of 40 seeks %.0f ms%n",
                        played ? "playing" : "a jump",
                        back,
                        worst);
            }
        }
    }

    private static double millis(Player<World> player, long tick) {
        long started = System.nanoTime();
        player.seek(tick);
        await(() -> player.playhead().tick() == tick);
        return (System.nanoTime() - started) / 1e6;
    }

    private static void await(BooleanSupplier done) {
        while (!done.getAsBoolean()) {
            LockSupport.parkNanos(100_000);
        }
    }
}
