package org.ashlife.life.engine.tree;

import java.util.Arrays;
import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.kernel.Kernel;
import org.ashlife.life.engine.kernel.Kernels;

/** Steps 64×64 cells of two states by the law's kernel. */
final class CircuitLeaves implements Leaves {
    private final Kernels even;
    private final Kernels odd;
    private long[] rows = new long[64 + Kernel.OVERRUN];
    private long[] spare = rows.clone();

    CircuitLeaves(Law law) {
        even = Kernels.of(law);
        odd = Kernels.of(law.following());
    }

    @Override
    public int step(NodeWriter writer, int node, int generations) {
        long occupied = Blocks.unpack(writer.store, node, rows);
        Arrays.fill(spare, 0);
        // Rows that no cell can reach stay empty.
        int top = Long.numberOfTrailingZeros(occupied);
        int bottom = 64 - Long.numberOfLeadingZeros(occupied);
        for (int done = 1; done <= generations; done++) {
            int start = Math.max(16 - generations + done, top - done);
            int end = Math.min(48 + generations - done, bottom + done);
            (done % 2 == 1 ? even : odd).forRows(Math.max(0, end - start)).step(rows, spare, start, end);
            long[] next = spare;
            spare = rows;
            rows = next;
        }
        return Blocks.square(writer, rows, 16, 16);
    }
}
