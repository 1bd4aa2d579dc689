package org.ashlife.ui.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.ashlife.Pictures;
import org.ashlife.ash.puzzle.MapFile;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.ash.puzzle.Sky;
import org.ashlife.ash.puzzle.Wind;
import org.ashlife.base.Content;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.RuleSpec;
import org.ashlife.life.World;
import org.ashlife.life.format.Format;
import org.ashlife.life.format.LifeFile;
import org.ashlife.life.rule.Rule;
import org.ashlife.ui.ash.AshType;
import org.ashlife.ui.life.LifeType;
import org.ashlife.ui.session.DocumentType;
import org.ashlife.world.Region;
import org.ashlife.world.WorldKind;
import org.ashlife.world.timeline.Frame;
import org.ashlife.world.timeline.ManualScheduler;
import org.ashlife.world.timeline.Player;
import org.ashlife.world.timeline.Run;

/** Sends random edits, seeks, undos, rule changes and saves through both models, beside a model that is all naive. */
class RandomUseTest {
    /** A run as a plain map from tick to edited world, and the tick at which it was left. */
    record Naive<S>(NavigableMap<Long, S> edits, long tick) {}

    @Property(seed = "1", tries = 12)
    void lifeFollowsTheNaiveModel(@ForAll long seed, @ForAll Edges edges) {
        var random = new Random(seed);
        World start = Board.blank(12, 12).random(0.4, seed).withEdges(edges);
        use(
                new LifeType(),
                Format.RLE.content(LifeFile.of(start)),
                random,
                (World world, Long steps) -> Pictures.naive(world, steps),
                () -> {
                    Rule rule = RuleSpec.parse(random.nextBoolean() ? "Life" : "HighLife")
                            .rule();
                    return world -> world.withRule(rule);
                });
    }

    @Property(seed = "2", tries = 12)
    void ashFollowsTheNaiveModel(@ForAll long seed) {
        var random = new Random(seed);
        use(
                new AshType(),
                MapFile.content(Sky.of(Scenario.blank(8, 8))),
                random,
                (Sky sky, Long steps) -> Sky.SIMULATION.advance(Sky.of(sky.scenario()), steps),
                () -> {
                    var wind = new Wind(random.nextInt(7) - 3, random.nextInt(7) - 3);
                    return sky -> sky.with(sky.scenario().withWind((double) sky.step(), wind));
                });
    }

    private static <S> void use(
            DocumentType type,
            Content file,
            Random random,
            BiFunction<S, Long, S> advance,
            Supplier<UnaryOperator<S>> ruleChange) {
        @SuppressWarnings("unchecked")
        Draft<S> draft = (Draft<S>) Pictures.read(file.asText(), type::restore);
        DocumentModel<S> model = draft.model();
        boolean editsStart = model.simulation().editsStart();
        var clock = new ManualScheduler();
        List<Throwable> failures = new ArrayList<>();
        var player = new Player<>(model.simulation(), draft.run(), clock, failures::add);
        NavigableMap<Long, S> edits = new TreeMap<>(Map.of(0L, draft.run().start()));
        Deque<Naive<S>> past = new ArrayDeque<>();
        long tick = 0;
        S expected = draft.run().start();
        for (int i = 0; i < 40; i++) {
            int choice = random.nextInt(10);
            if (choice < 4) {
                var brush = (Brush.OfCells<S>) model.editor()
                        .brushes()
                        .get(random.nextInt(model.editor().brushes().size()));
                List<Region> regions = List.of(new Region(
                        random.nextInt(10) - 3, random.nextInt(10) - 3, 1 + random.nextInt(3), 1 + random.nextInt(3)));
                UnaryOperator<S> change =
                        choice == 0 ? ruleChange.get() : world -> brush.paint().apply(world, regions);
                player.edit(change, new Object(), Runnable::run);
                if (!change.apply(expected).equals(expected)) {
                    past.push(new Naive<>(edits, tick));
                    edits = new TreeMap<>(edits.headMap(editsStart ? 0 : tick, false));
                    edits.put(editsStart ? 0 : tick, change.apply(expected));
                }
            } else if (choice < 7) {
                tick = random.nextInt(25);
                player.seek(tick);
            } else if (choice < 9 && !past.isEmpty()) {
                player.undo();
                tick = editsStart ? tick : past.element().tick();
                edits = past.pop().edits();
            } else {
                Frame<S> saved = player.playhead().run().lastEdit();
                WorldKind<S> kind = model.kind();
                assertThat(Pictures.<S>read(
                                kind.content(Run.from(saved.world()), kind.lossless(saved.world()))
                                        .asText(),
                                kind::read))
                        .isEqualTo(advance.apply(edits.lastEntry().getValue(), 0L));
            }
            clock.pass(0);
            expected = advance.apply(edits.floorEntry(tick).getValue(), tick - edits.floorKey(tick));
            assertThat(failures).isEmpty();
            assertThat(player.playhead().frame()).isEqualTo(new Frame<>(tick, expected));
        }
    }
}
