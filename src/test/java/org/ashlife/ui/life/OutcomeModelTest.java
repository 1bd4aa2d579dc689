package org.ashlife.ui.life;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.ashlife.life.World;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.services.Lifetime;
import org.ashlife.ui.session.Sitting;
import org.ashlife.world.timeline.Cycle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutcomeModelTest {
    @TempDir
    Path folder;

    @Test
    void theOutcomeCountsFromTheLastEditAndOffersItsPeriod() throws IOException {
        var user = new Sitting(folder);
        Document<World> document = life(user.open("a.mps", "00000\n00000\n00000\n00000\n00000"));
        var outcome = new OutcomeModel(document, new Lifetime(document.jobs()), () -> {});
        user.step(2);
        IntStream.of(1, 2, 3).forEach(column -> user.click(document, 2, column));
        assertThat(outcome.finding.get()).isEmpty();

        outcome.identify();
        user.settle();
        assertThat(outcome.finding.get().orElseThrow().sentence())
                .isEqualTo("After your edit at generation 2: Repeats every 2 generations.");
        assertThat(document.annotations().repeat()).contains(new Cycle(2, 2));
    }

    @Test
    void aDeathFoundByPlayingIsStillOneFromAnEarlierGeneration() throws IOException {
        var user = new Sitting(folder);
        Document<World> document = life(user.open("a.mps", "100\n000\n000"));
        IntStream.of(1, 1, 1, -3).forEach(user::step);
        var outcome = new OutcomeModel(document, new Lifetime(document.jobs()), () -> {});

        assertThat(outcome.finding.get().orElseThrow().sentence()).startsWith("The board died at generation 1");
    }

    private static Document<World> life(Document<?> document) {
        return document.as((LifeModel) document.model());
    }
}
