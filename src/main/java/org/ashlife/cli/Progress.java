package org.ashlife.cli;

import java.io.File;
import java.time.Duration;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jline.nativ.CLibrary;
import org.jline.nativ.Kernel32;
import org.jspecify.annotations.Nullable;

/** A progress bar that appears only on a terminal, and only once the work has taken a second. */
final class Progress implements AutoCloseable {
    private static final long DELAY = 1_000_000_000;

    private final Terminal terminal;
    private final long total;
    private final long started = System.nanoTime();
    private boolean decided;
    private @Nullable ProgressBar bar;

    Progress(Terminal terminal, long total) {
        this.terminal = terminal;
        this.total = total;
    }

    /** For work that tells only what share of it is done. */
    Progress(Terminal terminal) {
        this(terminal, 100);
    }

    void reachShare(double share) {
        reach((long) (total * share));
    }

    static boolean isTerminal(int descriptor) {
        try {
            return (File.separatorChar == '\\' ? Kernel32.isatty(descriptor) : CLibrary.isatty(descriptor)) == 1;
        } catch (LinkageError | RuntimeException noNativeLibrary) {
            return false;
        }
    }

    synchronized void reach(long done) {
        if (!decided && System.nanoTime() - started > DELAY) {
            decided = true;
            bar = !terminal.showsProgress().getAsBoolean()
                    ? null
                    : new ProgressBarBuilder()
                            .setInitialMax(total)
                            .setStyle(ProgressBarStyle.ASCII)
                            .setConsumer(new ConsoleProgressBarConsumer(System.err, 78))
                            .setUpdateIntervalMillis(250)
                            .startsFrom(done, Duration.ofNanos(DELAY))
                            .clearDisplayOnFinish()
                            .build();
        }
        if (bar != null) {
            bar.stepTo(done);
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }
}
