package org.ashlife.bench;

import java.util.concurrent.TimeUnit;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.ash.puzzle.Wind;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A whole map under a wind that turns twelve times and then drops, so that every square is reached. */
@State(Scope.Benchmark)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class SpreadBenchmark {
    @Param({"1000", "2000", "4000"})
    public int side;

    private Scenario scenario;

    @Setup
    public void blow() {
        Scenario blank = Scenario.blank(side, side);
        scenario = blank.random(blank.extent(), 3, 100, 1).withWind(0.24 * side, Wind.CALM);
        for (int i = 0; i < 12; i++) {
            scenario = scenario.withWind(0.02 * side * i, new Wind(i * 2 % 7 - 3, i * 3 % 7 - 3));
        }
    }

    @Benchmark
    public Forecast forecast() {
        return new Forecast(scenario);
    }
}
