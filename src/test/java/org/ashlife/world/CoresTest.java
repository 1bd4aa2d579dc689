package org.ashlife.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.base.Cores;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class CoresTest {
    @Test
    @Timeout(60)
    void callersAtOnceEachGetAllTheirWorkDone() {
        var sum = new AtomicInteger();
        Runnable caller = () -> IntStream.range(0, 2000).forEach(round -> Cores.share(4, 5, sum::addAndGet));
        Stream.generate(() -> CompletableFuture.runAsync(caller, work -> new Thread(work).start()))
                .limit(4)
                .toList()
                .forEach(CompletableFuture::join);
        assertThat(sum).hasValue(4 * 2000 * 10);
    }

    @Test
    void aFailureReachesTheCaller() {
        assertThatThrownBy(() -> Cores.share(4, 9, i -> Objects.checkIndex(i, 8)))
                .isInstanceOf(IndexOutOfBoundsException.class);
    }
}
