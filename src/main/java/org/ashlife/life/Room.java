package org.ashlife.life;

import org.ashlife.base.Cancellation;
import org.ashlife.base.Limits;
import org.ashlife.base.Refusal;
import org.ashlife.world.Region;

/** A walled board whose walls a pattern of the plane does not feel. */
public final class Room {
    private Room() {}

    /**
     * The smallest that holds {@code drawn} and every generation up to {@code last}. Nothing is ever alive outside it, so
     * its walls change nothing. A board is its own room.
     */
    public static Board around(World start, Region drawn, long last) {
        if (start instanceof Board board) {
            return board;
        }
        if (!start.topology().isPlane()) {
            throw Refusal.of("edges.plainOnly");
        }
        if (start.rule().fillsVoid()) {
            throw Refusal.of("history.fillsPlane", start.rule().toString());
        }
        var simulation = new LifeSimulation();
        Region room = drawn.union(start.liveBounds());
        World world = start;
        // As in Brent's method, a marker that waits at 0, 1, 2, 4, … meets any cycle. After that, no more room is
        // needed.
        World marker = start;
        for (long generation = 1; generation <= last; generation++) {
            Cancellation.check();
            world = simulation.advance(world, 1);
            if (world.equals(marker)) {
                break;
            }
            marker = Long.bitCount(generation) == 1 ? world : marker;
            room = room.union(world.liveBounds());
            if (2.0 * room.width() * room.height() * generation > Limits.FILE_BYTES) {
                throw Refusal.of("limit.room", generation, room.height(), room.width());
            }
        }
        long least = start.rule().range() > 1 ? 2L * start.rule().range() : 1;
        Board blank = Board.blank(Math.max(least, room.height()), Math.max(least, room.width()))
                .withRule(start.rule());
        long dx = blank.extent().x() - room.x();
        long dy = blank.extent().y() - room.y();
        return (Board) blank.holding(start, start.liveBounds(), dx, dy);
    }
}
