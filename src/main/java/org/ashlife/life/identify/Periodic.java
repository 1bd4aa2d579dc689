package org.ashlife.life.identify;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ashlife.base.Cancellation;
import org.ashlife.life.rule.TwoState;
import org.ashlife.world.Region;

/** A still life, an oscillator or a spaceship: its phases, and how far it moves in one round of them. */
record Periodic(List<Shape> phases, long dx, long dy) {
    /** Two cells further apart than this share no neighbour. */
    static final int REACH = 2;

    /** The shape as an object, if it comes back alone within so many generations. */
    static Optional<Periodic> of(Shape shape, TwoState rule, int longest) {
        List<Shape> phases = new ArrayList<>(List.of(shape));
        Shape wanted = shape.atOrigin();
        for (Shape now = shape.next(rule);
                phases.size() <= longest
                        && !now.cells().isEmpty()
                        && now.cells().size() < 200 + 8 * shape.cells().size();
                now = now.next(rule)) {
            if (now.cells().size() == shape.cells().size() && now.atOrigin().equals(wanted)) {
                Region from = shape.bounds();
                Region to = now.bounds();
                return Optional.of(new Periodic(phases, to.x() - from.x(), to.y() - from.y()));
            }
            Cancellation.check();
            phases.add(now);
        }
        return Optional.empty();
    }

    int period() {
        return phases.size();
    }

    boolean moves() {
        return dx != 0 || dy != 0;
    }

    boolean keepsPaceWith(Periodic other) {
        return dx * other.period() == other.dx * period() && dy * other.period() == other.dy * period();
    }

    /** Where it is so many generations on, or back. */
    Shape after(long generations) {
        long rounds = Math.floorDiv(generations, period());
        return phases.get(Math.floorMod(generations, period())).moved(rounds * dx, rounds * dy);
    }

    /** The same object, with its time counted from so many generations on, or back. */
    Periodic from(long generations) {
        LongStream round = LongStream.range(generations, generations + period());
        return new Periodic(round.mapToObj(this::after).toList(), dx, dy);
    }

    Periodic moved(long x, long y) {
        return new Periodic(phases.stream().map(phase -> phase.moved(x, y)).toList(), dx, dy);
    }

    /** The first generation whose next is not what the two would be apart, if there is one. They must differ in pace. */
    OptionalLong firstTouch(Periodic other, TwoState rule) {
        double[] near = track().whileNear(other.track());
        for (long now = (long) near[0]; now <= near[1] + 1; now++) {
            Shape mine = after(now);
            Shape theirs = other.after(now);
            if (!mine.bounds().grown(REACH).intersection(theirs.bounds()).isEmpty()
                    && !Shape.union(Stream.of(mine, theirs))
                            .next(rule)
                            .equals(Shape.union(Stream.of(after(now + 1), other.after(now + 1))))) {
                return OptionalLong.of(now);
            }
        }
        return OptionalLong.empty();
    }

    /** A box that holds it through one period, wherever in the period it is taken to be. */
    Track track() {
        return Track.of(phases.stream().map(Shape::bounds).reduce(Region.EMPTY, Region::union), period(), dx, dy);
    }

    /** A box that moves steadily. */
    record Track(Region box, double speedX, double speedY) {
        /** Of an object whose phases fill this box. */
        static Track of(Region phases, long period, long dx, long dy) {
            return new Track(phases.union(phases.moved(-dx, -dy)), (double) dx / period, (double) dy / period);
        }

        /** Whether the two ever come within reach, from now on. */
        boolean meets(Track other) {
            double[] near = whileNear(other);
            return near[0] <= near[1];
        }

        /** From when until when they are within reach. */
        private double[] whileNear(Track other) {
            double[] across = whileNear(box.x(), box.right(), other.box.x(), other.box.right(), speedX - other.speedX);
            double[] down = whileNear(box.y(), box.bottom(), other.box.y(), other.box.bottom(), speedY - other.speedY);
            return new double[] {Math.max(0, Math.max(across[0], down[0])), Math.min(across[1], down[1])};
        }

        /** Whether their paths ever do, even at different times. That matters when more will follow on each path. */
        boolean crosses(Track other) {
            double turn = speedX * other.speedY - speedY * other.speedX;
            double x = other.box.centre().x() - box.centre().x();
            double y = other.box.centre().y() - box.centre().y();
            boolean ahead = turn != 0
                    && (x * other.speedY - y * other.speedX) / turn > 0
                    && (x * speedY - y * speedX) / turn > 0;
            return ahead || meets(new Track(other.box, 0, 0)) || other.meets(new Track(box, 0, 0));
        }

        /**
         * Whether the other meets any of the copies of this one that a moving source will send after it. Seen from the
         * other, they fill the wedge between the source's way and their own.
         */
        boolean isStreamAcross(Track other, Track source) {
            return new Track(box, source.speedX - other.speedX, source.speedY - other.speedY)
                    .crosses(new Track(other.box, other.speedX - speedX, other.speedY - speedY));
        }

        private static double[] whileNear(long start, long end, long otherStart, long otherEnd, double speed) {
            double arrives = otherStart - end - REACH + 1.0;
            double leaves = otherEnd - start + REACH - 1.0;
            if (speed == 0) {
                return new double[] {0, arrives <= 0 && leaves >= 0 ? Double.MAX_VALUE : -1};
            }
            return new double[] {Math.min(arrives / speed, leaves / speed), Math.max(arrives / speed, leaves / speed)};
        }
    }
}
