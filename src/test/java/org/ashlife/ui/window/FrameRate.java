package org.ashlife.ui.window;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import org.ashlife.ash.puzzle.MapFile;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.ash.puzzle.Sky;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.RuleSpec;
import org.ashlife.life.format.Format;
import org.ashlife.life.format.LifeFile;
import org.ashlife.ui.document.Document;
import org.ashlife.world.Region;
import org.ashlife.world.timeline.Run;
import org.ashlife.world.timeline.Speed;

/** Plays worlds at full speed in a 1600×900 window, and measures how the window keeps up. */
public final class FrameRate {
    private static final double SECONDS = 5;
    private static final Path GALAXY = Path.of("/usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz");

    private final LiveWindow window = new LiveWindow();

    private FrameRate() throws IOException {}

    public static void main(String[] arguments) throws IOException {
        var meter = new FrameRate();
        // 34 Life never settles, so the board stays as hard as it starts.
        Board busy = Board.blank(1000, 1000)
                .random(0.4, 1)
                .withRule(RuleSpec.parse("B34/S34").rule());
        Scenario map = Scenario.blank(3000, 3000);
        System.out.println(
                "| World | Zoom | Frames a second | Longest hold | Paint | Pause |\n|---|---|---|---|---|---|");
        meter.measure(meter.window.write("board-1000.rle", Format.RLE.content(LifeFile.of(busy))), Speed.FASTEST, 1, 8);
        meter.measure(
                meter.window.write(
                        "plane-4096.rle",
                        Format.RLE.content(LifeFile.of(
                                Board.blank(4096, 4096).random(0.5, 1).withEdges(Edges.UNBOUNDED)))),
                Speed.FASTEST,
                1);
        meter.measure(GALAXY, Speed.FASTEST, 1, 64);
        meter.measure(
                meter.window.write("ash-3000.mps", MapFile.content(Sky.of(map.random(map.extent(), 1, 100, 1)))),
                Speed.perSecond(120),
                1);
        meter.measure(Path.of("datasets", "iceland.json"), Speed.perSecond(60), 1);
        meter.measure(Path.of("datasets", "st-helens.json"), Speed.perSecond(15), 1, 4);

        System.exit(0);
    }

    private void measure(Path file, Speed speed, int... zooms) {
        Document<?> document = window.open(file);
        for (int zoom : zooms) {
            long[] frames = {0};
            var counter = new AnimationTimer() {
                @Override
                public void handle(long now) {
                    frames[0]++;
                    if (!document.now().playing() && !document.playback().isBusy()) {
                        document.playback().playOrPause();
                    }
                }
            };
            LiveWindow.run(() -> {
                document.viewport().zoom(zoom);
                document.playback().setSpeed(speed);
                counter.start();
            });
            LiveWindow.pause(SECONDS);
            long before = LiveWindow.onFx(() -> frames[0]);
            long started = System.nanoTime();
            double hold = 0;
            while (System.nanoTime() - started < SECONDS * 1e9) {
                hold = Math.max(hold, millis(() -> LiveWindow.run(() -> {})));
                LiveWindow.pause(0.005);
            }
            double rate = (LiveWindow.onFx(() -> frames[0]) - before) * 1e9 / (System.nanoTime() - started);
            LiveWindow.run(counter::stop);
            Region visible = LiveWindow.onFx(() -> document.viewport().now().visible());
            Run<?> run = LiveWindow.onFx(document::version);
            double paint = until(
                    () -> LiveWindow.paint(
                            document, visible.centre(), visible.centre().moved(20, 9)),
                    () -> document.now().run() != run);
            LiveWindow.run(() -> LiveWindow.play(document));
            LiveWindow.pause(1);
            double pause =
                    until(document.playback()::pause, () -> !document.now().playing());
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %s | %.0f | %.0f ms | %.0f ms | %.0f ms |%n",
                    file.getFileName(),
                    zoom == 1 ? "fit" : zoom + "×",
                    rate,
                    hold,
                    paint,
                    pause);
        }
        window.close(document);
    }

    private static double until(Runnable action, Supplier<Boolean> shown) {
        return millis(() -> {
            LiveWindow.run(action);
            while (!LiveWindow.onFx(shown)) {
                LiveWindow.pause(0.002);
            }
        });
    }

    private static double millis(Runnable work) {
        long started = System.nanoTime();
        work.run();
        return (System.nanoTime() - started) / 1e6;
    }
}
