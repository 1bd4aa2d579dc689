package org.ashlife.ui.document;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ashlife.ui.services.Job;
import org.ashlife.ui.services.Jobs;
import org.ashlife.ui.services.Notices;
import org.ashlife.ui.services.Services;
import org.ashlife.ui.services.Settings;
import org.ashlife.world.Theme;

/** Anything that the window shows in a tab. It lives on the FX thread. */
public abstract class Tab {
    private final Services services;
    private final Notices notices = new Notices();
    private final Jobs jobs;
    private String name;
    private Optional<BackingFile> file = Optional.empty();
    private boolean closed;

    protected Tab(Services services, String name) {
        this.services = services;
        this.name = name;
        jobs = services.jobs().within(notices::report);
    }

    public final Services services() {
        return services;
    }

    public final Settings settings() {
        return services().settings();
    }

    public final Theme theme() {
        return settings().theme().getValue();
    }

    public final Notices notices() {
        return notices;
    }

    /** Work that stops when the tab is closed. */
    public final Jobs jobs() {
        return jobs;
    }

    /** Does slow work for which the status line has no better name. */
    public final <T> Job compute(Supplier<T> work, Consumer<T> done) {
        return jobs.run("job.working", work, done);
    }

    public final String name() {
        return name;
    }

    public final Optional<BackingFile> file() {
        return file;
    }

    public final Optional<Path> folder() {
        return file().map(backing -> backing.path().getParent());
    }

    /** Gives the tab a file, and with it the file's name. */
    public final void setFile(BackingFile backing) {
        file = Optional.of(backing);
        name = String.valueOf(backing.path().getFileName());
    }

    /** A tab that has a file keeps the file's name. */
    public final void retitle(String title) {
        if (file.isEmpty()) {
            name = title;
        }
    }

    /** Whether closing it would lose something. */
    public boolean isUnsaved() {
        return false;
    }

    /** Takes in what other threads have done. The window calls it before each picture that it draws. */
    public void pulse() {}

    public final boolean isClosed() {
        return closed;
    }

    public void close() {
        closed = true;
        jobs.close();
    }
}
