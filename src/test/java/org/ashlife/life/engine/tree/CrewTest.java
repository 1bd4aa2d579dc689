package org.ashlife.life.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.Naive;
import org.ashlife.Pictures;
import org.ashlife.base.Cores;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.Plane;
import org.ashlife.life.RuleSpec;
import org.ashlife.life.rule.LifeLike;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Eight threads share a store so small that it grows, fills and is collected many times in each leap. */
class CrewTest {
    private static final int THREADS = 8;
    private static final int POWER = 6;

    @ParameterizedTest
    @Timeout(60)
    @CsvSource({"B3/S23, 1, 700", "B3/S2-i34q, 3, 700", "23/3/3, 4, 200"})
    void interruptedLeapsInATinyStoreAgreeWithTheNaiveModel(String rule, long seed, int side) {
        var start = (Plane) RuleSpec.parse(rule)
                .applyTo(Board.blank(side, side).random(0.4, seed).withEdges(Edges.UNBOUNDED));
        Quadtree tree = whole(start);
        var hashLife = new HashLife(start.law(), 600_000, THREADS);
        Thread caller = Thread.currentThread();
        var checks = new AtomicInteger();

        Quadtree early = hashLife.leap(tree, 0, now -> false);

        // Cancelled by a helper, once the first store has been collected.
        assertThatThrownBy(() -> hashLife.leap(tree, 30, now -> {
                    if (!Thread.currentThread().equals(caller) && !hashLife.owns(early)) {
                        caller.interrupt();
                    }
                    return false;
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();

        assertThatThrownBy(() -> hashLife.leap(tree, 30, now -> checks.incrementAndGet() > 12))
                .isInstanceOf(Crew.Late.class);

        Quadtree before = hashLife.leap(tree, 0, now -> false);
        var helped = new AtomicBoolean();
        Quadtree leapt = hashLife.leap(before, POWER, now -> {
            helped.compareAndSet(false, !Thread.currentThread().equals(caller));
            return false;
        });

        assertThat(leapt).isEqualTo(whole((Plane) Naive.advance(start, 1 + (1 << POWER))));
        assertThat(helped).as("a helper took part").isTrue();
        assertThat(hashLife.owns(before)).as("the store was collected").isFalse();
    }

    @Test
    void writersWhoRaceForANodeAllGetTheSameOne() {
        int count = 200_000;
        var store = new NodeStore();
        int[][] ids = new int[THREADS][count];
        // Makes room for the race, in which it cannot grow.
        IntStream.rangeClosed(1, 4 * count).forEach(i -> store.join(i, 0, 0, 0));
        store.shared = true;

        Cores.share(THREADS, THREADS, thread -> {
            var writer = new NodeWriter(store);
            Arrays.setAll(ids[thread], i -> writer.join(0, 0, 1, i));
        });

        assertThat(Stream.of(ids).filter(own -> !Arrays.equals(own, ids[0])).count())
                .isZero();
    }

    @Test
    void aLongLeapGivesOneAnswerOnAnyNumberOfThreads() {
        Quadtree acorn = whole((Plane) Pictures.life("bo$3bo$2o2b3o!"));

        Quadtree leapt = new HashLife(LifeLike.LIFE, 1_000_000, THREADS).leap(acorn, 30, now -> false);

        assertThat(leapt.store.stats.population(leapt.root)).isEqualTo(633);
        assertThat(leapt).isEqualTo(new HashLife(LifeLike.LIFE, NodeStore.LARGEST, 1).leap(acorn, 30, now -> false));
    }

    private static Quadtree whole(Plane plane) {
        return plane.law().states() == 2 ? plane.cells().layer(0) : Weave.together(plane.cells());
    }

    @Test
    void aCollectionCanBeCancelledAndTheNextLeapIsRight() {
        var start = (Plane) Board.blank(200, 200).random(0.4, 1).withEdges(Edges.UNBOUNDED);
        var hashLife = new HashLife(start.law(), 40_000, 1);
        Quadtree tree = hashLife.leap(whole(start), 0, now -> false);

        // The store fills before the recursion looks again.
        assertThatThrownBy(() -> hashLife.leap(tree, POWER, now -> {
                    Thread.currentThread().interrupt();
                    return false;
                }))
                .isInstanceOf(CancellationException.class)
                .hasStackTraceContaining("Copier");
        assertThat(Thread.interrupted()).isTrue();

        assertThat(hashLife.leap(tree, POWER, now -> false))
                .isEqualTo(whole((Plane) Naive.advance(start, 1 + (1 << POWER))));
    }

    @Test
    void anInterruptedLeafIsNotRemembered() {
        var start = (Plane) RuleSpec.parse("R1,C3,M0,S2..3,B3..3,NM")
                .applyTo(Board.blank(20, 20).random(0.4, 1).withEdges(Edges.UNBOUNDED));
        Quadtree tree = whole(start);
        var hashLife = new HashLife(start.law(), NodeStore.LARGEST, 1);

        assertThatThrownBy(() -> hashLife.leap(tree, 4, now -> {
                    Thread.currentThread().interrupt();
                    return false;
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();

        assertThat(hashLife.leap(tree, 4, now -> false)).isEqualTo(whole((Plane) Naive.advance(start, 16)));
    }
}
