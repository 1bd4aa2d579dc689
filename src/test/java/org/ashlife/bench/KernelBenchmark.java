package org.ashlife.bench;

import java.util.concurrent.TimeUnit;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.RuleSpec;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Finite boards in steady state. An operation is 1,000 cells for one generation, so ops/us is 10^9 cells a second. */
@State(Scope.Benchmark)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class KernelBenchmark {
    private static final long CELL_STEPS = 48L << 28;

    @Param({
        "4096 B3/S23 WALLED",
        "4096 B3/S23 WRAPPED",
        "16384 B3/S23 WALLED",
        "4096 B36/S23 WALLED",
        "4096 B3678/S34678 WALLED"
    })
    public String work = "";

    private Board board;

    @Setup
    public void fill() {
        String[] words = work.split(" ", -1);
        board = Board.blank(Long.parseLong(words[0]), Long.parseLong(words[0]))
                .random(0.5, 1)
                .withRule(RuleSpec.parse(words[1]).rule())
                .finite(Edges.valueOf(words[2]));
    }

    @Benchmark
    @OperationsPerInvocation((int) (CELL_STEPS / 1000))
    public Board advance() {
        return board.advance(CELL_STEPS / board.width() / board.height());
    }
}
