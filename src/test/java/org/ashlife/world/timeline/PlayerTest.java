package org.ashlife.world.timeline;

import static org.ashlife.Pictures.board;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ashlife.Pictures;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.ash.puzzle.Sky;
import org.ashlife.homework.history.History;
import org.ashlife.homework.history.Recording;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.LifeSimulation;
import org.ashlife.life.World;
import org.ashlife.world.Region;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerTest {
    private static final Board SOUP = Board.blank(30, 30).random(0.4, 1);
    private static final List<Region> BRUSH = List.of(new Region(2, 2, 3, 1));

    private final ManualScheduler clock = new ManualScheduler();
    private final List<Throwable> failures = new ArrayList<>();

    record Subject<S>(Simulation<S> simulation, S start, UnaryOperator<S> edit) {}

    static Stream<Subject<?>> simulations() {
        Scenario map = Scenario.blank(40, 40).withCloud(List.of(new Region(39, 39, 1, 1)));
        Recording recording = Pictures.read(
                        History.content(SOUP, 40, (number, board) -> {}).asText(),
                        source -> Recording.read(source, Optional.empty()))
                .get(0);
        return Stream.of(
                new Subject<World>(
                        new LifeSimulation(),
                        SOUP,
                        world -> world.painted(
                                BRUSH, 1 - world.state(BRUSH.get(0).corner()))),
                new Subject<World>(
                        new LifeSimulation(),
                        SOUP.withEdges(Edges.UNBOUNDED),
                        world -> world.painted(
                                BRUSH, 1 - world.state(BRUSH.get(0).corner()))),
                new Subject<>(
                        Sky.SIMULATION,
                        Sky.of(map),
                        sky -> sky.with(sky.scenario().withCloud(BRUSH))),
                new Subject<World>(
                        new Replay<World>(
                                recording.boards(), world -> world.population().doubleValue()),
                        recording.board(0),
                        UnaryOperator.identity()));
    }

    @AfterEach
    void nothingFailed() {
        assertThat(failures).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("simulations")
    <S> void everySimulationKeepsTheContract(Subject<S> subject) {
        Simulation<S> simulation = subject.simulation();
        S early = simulation.advance(subject.start(), 7);
        int earlyHash = early.hashCode();
        assertThat(simulation.advance(early, 20)).isEqualTo(simulation.advance(subject.start(), 27));

        var player = new Player<>(simulation, Run.from(subject.start()), clock, failures::add);
        for (long tick : new long[] {30, 29, 3, 35, 0, 7}) {
            assertThat(after(player, () -> player.seek(tick)).frame())
                    .isEqualTo(new Frame<>(tick, simulation.advance(subject.start(), tick)));
        }
        assertThat(after(player, () -> player.edit(subject.edit(), new Object(), Runnable::run))
                        .frame())
                .isEqualTo(new Frame<>(7, subject.edit().apply(early)));
        assertThat(after(player, () -> player.seek(20)).world())
                .isEqualTo(simulation.advance(subject.edit().apply(early), 13));

        player.undo();
        assertThat(after(player, () -> player.seek(7)).world()).isEqualTo(early);
        assertThat(early.hashCode()).isEqualTo(earlyHash);
    }

    @Test
    void playKeepsToItsSpeed() {
        Player<World> player = life(SOUP);
        player.setSpeed(Speed.perSecond(4));
        player.play();
        clock.pass(2.1);

        assertThat(player.playhead().tick()).isEqualTo(9);
    }

    @ParameterizedTest
    @ValueSource(doubles = {4, 960})
    void playStopsJustWhereTheBoardDoes(double speed) {
        Player<World> player = life(board("""
                ......
                .O....
                .OOO..
                ......
                ......"""));
        player.setSpeed(Speed.perSecond(speed));
        player.play();
        clock.pass(10);

        Cycle still = Cycle.find(player.playhead().run().start(), world -> world.advance(1), 100)
                .orElseThrow();
        assertThat(player.playhead().cycle()).contains(still);
        assertThat(player.playhead().tick()).isEqualTo(still.start());
        assertThat(player.playhead().playing()).isFalse();
    }

    @Test
    void aRepeatIsPinnedDownEvenInALongSeek() {
        Player<World> player = life(SOUP);
        Playhead<World> end = after(player, () -> player.seek(1_000_000_000_000_001L));

        assertThat(end.cycle()).isPresent().isEqualTo(Cycle.find(SOUP, board -> board.advance(1), 10_000));
        assertThat(end.world()).isEqualTo(SOUP.advance(end.tick()));
    }

    @Test
    void aStrokeHoldsPlayAndIsOneStepOfUndo() {
        Player<World> player = life(SOUP);
        player.play();
        clock.pass(1);
        Playhead<World> before = player.playhead();
        player.stroke(world -> world.painted(BRUSH, 1));
        clock.pass(5);
        assertThat(player.playhead().tick()).isEqualTo(before.tick());

        player.endStroke(world -> world.painted(List.of(new Region(0, 0, 9, 9)), 1), Runnable::run);
        clock.pass(1);
        assertThat(player.playhead().tick()).isGreaterThan(before.tick());

        Playhead<World> undone = after(player, player::undo);
        assertThat(undone.frame()).isEqualTo(before.frame());
        assertThat(undone.canUndo()).isFalse();
        assertThat(after(player, player::redo).world())
                .isEqualTo(before.world().painted(List.of(new Region(0, 0, 9, 9)), 1));
    }

    @Test
    void checkpointsStayWithinTheirBudgetAndSpreadOverTheRun() {
        var checkpoints =
                new Checkpoints<World>(new LifeSimulation(), 100 * SOUP.cells().bytes());
        for (long tick = 0; tick <= 10_000; tick++) {
            checkpoints.add(new Frame<>(tick, SOUP));
        }

        Set<Long> kept = LongStream.rangeClosed(0, 10_000)
                .mapToObj(tick -> checkpoints.before(tick).orElseThrow().tick())
                .collect(Collectors.toSet());
        assertThat(kept).hasSizeLessThanOrEqualTo(100).contains(9_999L);
        assertThat(checkpoints.before(5_000).orElseThrow().tick()).isGreaterThan(4_000);
    }

    @Test
    void theGraphCanBeReadWhileTheWorkerRewritesIt() {
        var graph = new Graph();
        CompletableFuture<Void> worker =
                CompletableFuture.runAsync(() -> IntStream.range(0, 200_000).forEach(i -> {
                    graph.dropFrom(i % 50);
                    graph.add(i % 50, 7);
                }));
        while (!worker.isDone()) {
            assertThat(graph.points().values()).allMatch(value -> value == 7);
        }
        assertThat(graph.points()).hasSize(50);
    }

    @Test
    void aFailedEditIsReportedAndChangesNothing() {
        Player<World> player = life(SOUP);
        Playhead<World> now = after(
                player,
                () -> edit(player, world -> {
                    throw new OutOfMemoryError();
                }));

        assertThat(now.world()).isEqualTo(SOUP);
        assertThat(failures.remove(0)).isInstanceOf(OutOfMemoryError.class);
    }

    @Test
    void anErrorIsReportedAndThePlayerGoesOn() {
        Player<World> player = life(SOUP);
        edit(player, world -> {
            throw new StackOverflowError();
        });

        assertThat(after(player, () -> player.seek(3)).world()).isEqualTo(SOUP.advance(3));
        assertThat(player.isBusy()).isFalse();
        assertThat(failures.remove(0)).isInstanceOf(StackOverflowError.class);
    }

    @Test
    void aSeekThatIsInterruptedGivesWayToTheNext() {
        Player<World> player = life(SOUP);
        player.seek(500);
        clock.step();

        assertThat(after(player, () -> player.seek(2)).frame()).isEqualTo(new Frame<>(2, SOUP.advance(2)));
    }

    @Test
    void steppingBackDuringAStrokeKeepsTheMapAndTheClockTogether() {
        var player = new Player<>(
                Sky.SIMULATION,
                Run.from(Sky.of(Scenario.blank(40, 40).withCloud(List.of(new Region(39, 39, 1, 1))))),
                clock,
                failures::add);
        UnaryOperator<Sky> stroke = sky -> sky.with(sky.scenario().withCloud(BRUSH));
        after(player, () -> player.seek(5));
        after(player, () -> player.stroke(stroke));
        after(player, () -> player.step(-1));
        Playhead<Sky> now = after(player, () -> player.endStroke(stroke, Runnable::run));

        assertThat(List.of(now.tick(), now.world().step())).containsExactly(5L, 5L);
    }

    @Test
    void resetForgetsALeapButNotWhatWasPlayed() {
        Player<World> player = life(SOUP);
        after(player, () -> player.seek(60));
        assertThat(after(player, player::reset).length()).isEqualTo(60);

        after(player, () -> player.seek(4_000_000_000L));
        Playhead<World> now = after(player, player::reset);
        assertThat(List.of(now.tick(), now.length(), now.graph().lastTick())).containsOnly(0L);
    }

    private Player<World> life(World start) {
        return new Player<>(new LifeSimulation(), Run.from(start), clock, failures::add);
    }

    private <S> Playhead<S> after(Player<S> player, Runnable action) {
        action.run();
        clock.pass(0);
        return player.playhead();
    }

    private static <S> void edit(Player<S> player, UnaryOperator<S> change) {
        player.edit(change, new Object(), Runnable::run);
    }
}
