package org.ashlife.ui.services;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CountDownLatch;
import org.ashlife.life.Board;
import org.ashlife.life.LifeLook;
import org.ashlife.life.LifeSimulation;
import org.ashlife.life.RuleSpec;
import org.ashlife.life.World;
import org.ashlife.ui.session.ManualThreads;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.ashlife.world.picture.Film;
import org.ashlife.world.picture.Shot;
import org.ashlife.world.timeline.Frame;
import org.ashlife.world.timeline.FrameSampler;
import org.ashlife.world.timeline.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class JobsTest {
    @Test
    @Timeout(30)
    void theEndOfALifetimeInterruptsAPreviewThatIsUnderWay() throws InterruptedException {
        var threads = new ManualThreads();
        List<Object> shown = new ArrayList<>();
        var lifetime = new Lifetime(new Jobs(threads, shown::add));
        var started = new CountDownLatch(1);
        World soup = Board.blank(300, 300)
                .random(0.4, 1)
                .withRule(RuleSpec.parse("B34/S34").rule());
        var frames = new FrameSampler<>(new LifeSimulation(), Run.from(soup), new Frame<>(0, soup));
        Film film = Film.of(frames, (frame, theme) -> {
            started.countDown();
            return LifeLook.plain(frame.world(), theme);
        });
        var endless = new Shot(
                Shot.Kind.GIF,
                new Shot.Ticks(0, 1L << 50, 1L << 40),
                Region.EMPTY,
                OptionalInt.empty(),
                OptionalInt.empty(),
                Theme.LIGHT,
                false,
                1,
                "");
        lifetime.jobs().quietly(() -> endless.preview(film, Long::toString), shown::add);
        var worker = new Thread(threads.holdBack());
        worker.start();
        started.await();
        lifetime.end();
        worker.join();
        threads.drain();

        assertThat(shown).isEmpty();
    }
}
