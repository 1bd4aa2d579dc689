package org.ashlife.life.engine.tree;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.ashlife.base.Cores;
import org.ashlife.life.engine.Law;
import org.jspecify.annotations.Nullable;

/**
 * The threads of a leap. They steal work through the store, with no queue. Each runs the whole {@link Recursion} from
 * the root. Of a large node's squares it first takes those that nobody has claimed. Then it asks for all of them, as a
 * lone thread would: a finished one is remembered, and it goes down into an unfinished one and takes what is unclaimed
 * there. So nobody waits, and at worst a small square is computed twice. A claim is only advice, and a result depends on
 * nothing but its cells, so the order cannot change the answer.
 *
 * <p>Whatever stops one thread stops all: a store that must grow, a deadline, a cancel. Starting again costs little,
 * because what they had finished is remembered. That is also how the others join, once a leap has proved long.
 */
final class Crew {
    /** A leap that ends sooner, in about a millisecond, is not worth waking the others for. */
    private static final int CHECKS_ALONE = 8;

    /** Thrown when a leap runs past its deadline. */
    static final class Late extends RuntimeException {
        Late() {
            super(null, null, false, false);
        }
    }

    /** Thrown to leave the recursion when nothing is wrong. */
    private static final class Regroup extends RuntimeException {
        Regroup() {
            super(null, null, false, false);
        }
    }

    private final Law law;
    private final int threads;
    private final List<Recursion> members = new ArrayList<>();
    private final AtomicLong results = new AtomicLong();
    private LongPredicate isLate = done -> false;
    private Thread caller = Thread.currentThread();
    private int checks;
    private volatile int answer;
    private volatile @Nullable RuntimeException stop;

    Crew(Law law, int threads) {
        this.law = law;
        this.threads = threads;
    }

    /** The calling thread starts a leap alone. {@code isLate} is asked now and then, by any thread, with the {@link #results} so far. */
    void begin(LongPredicate isLate) {
        this.isLate = isLate;
        caller = Thread.currentThread();
        checks = 0;
    }

    int result(NodeStore store, int root, int level, int power) {
        for (answer = -1; answer < 0; ) {
            int hands = checks < CHECKS_ALONE ? 1 : threads;
            while (members.size() < hands) {
                members.add(new Recursion(law, this));
            }
            members.forEach(member -> member.prepare(store, power));
            stop = null;
            store.shared = hands > 1;
            try {
                Cores.share(hands, hands, index -> work(members.get(index), root, level));
            } finally {
                store.shared = false;
            }
            RuntimeException cause = stop;
            if (answer < 0 && cause instanceof NodeStore.Crowded) {
                store.grow();
            } else if (answer < 0 && !(cause instanceof Regroup)) {
                throw requireNonNull(cause);
            }
        }
        return answer;
    }

    /** What the members were working on when they were stopped. */
    IntStream trails() {
        return members.stream().flatMapToInt(Recursion::trail);
    }

    /** Forgets the trails, and lets go of any other store. */
    void moveTo(NodeStore store) {
        members.forEach(member -> member.prepare(store, 0));
    }

    /** About how many results the members have worked out in all. */
    long results() {
        return results.get();
    }

    /** Each member calls it after every so many results. */
    void check(int done) {
        if (stop != null) {
            throw new Regroup();
        }
        if (caller.isInterrupted()) {
            throw new CancellationException();
        }
        if (isLate.test(results.addAndGet(done))) {
            throw new Late();
        }
        if (threads > 1 && checks < CHECKS_ALONE && ++checks == CHECKS_ALONE) {
            throw new Regroup();
        }
    }

    private void work(Recursion member, int root, int level) {
        try {
            if (stop == null) {
                answer = member.result(root, level);
            }
        } catch (RuntimeException cause) {
            stopAll(cause);
        } finally {
            stopAll(new Regroup());
        }
    }

    private synchronized void stopAll(RuntimeException cause) {
        if (stop == null) {
            stop = cause;
        }
    }
}
