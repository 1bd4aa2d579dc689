package org.ashlife.ui.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.ui.document.BackingFile;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.document.Tab;
import org.ashlife.ui.services.Jobs;
import org.ashlife.ui.services.Services;
import org.ashlife.ui.services.Settings;

/** Everything that is open, from the start to the quit. It is the window's view model. */
public final class Session {
    private static final long NANOS_BETWEEN_ROUNDS = 1_000_000_000;

    private final Services services;
    private final Tabs tabs = new Tabs();
    private final Opener opener;
    private final FileWatcher watcher;
    private final Recovery recovery;

    /** Work in the user's folder. It goes on for a moment after the window has gone. */
    private final Jobs housekeeping;

    private final Lane settingsLane;
    private final BooleanProperty ended = new SimpleBooleanProperty();
    private Map<String, Object> settingsWritten = Map.of();
    private Runnable onFinished = () -> {};
    private boolean warned;
    private long lastRound;

    public Session(Services services, List<DocumentType> types, List<? extends TabMaker> makers) {
        this.services = services;
        housekeeping = new Jobs(services.threads(), this::warnOnce);
        settingsLane = new Lane(housekeeping);
        opener = new Opener(services, tabs, types, makers);
        watcher = new FileWatcher(tabs, opener);
        recovery = new Recovery(services, housekeeping, tabs, opener);
        lastRound = services.threads().nanos();
    }

    public Services services() {
        return services;
    }

    public Tabs tabs() {
        return tabs;
    }

    public Opener opener() {
        return opener;
    }

    /** Becomes true when the user has quit, and has saved or given up every edit. */
    public ObservableValue<Boolean> ended() {
        return ended;
    }

    /** Opens the files, or else those of last time. {@code finished} runs once the process may end. */
    public void start(List<Path> files, Runnable finished) {
        onFinished = finished;
        if (!files.isEmpty()) {
            opener.open(files);
        } else if (!services.settings().open().isEmpty()) {
            opener.reopen(services.settings().open());
        } else {
            opener.welcome();
        }
        recovery.offer();
    }

    /** The window calls it before each picture that it draws. */
    public void pulse() {
        long now = services.threads().nanos();
        services.notices().age(now);
        tabs.front().ifPresent(tab -> {
            tab.pulse();
            tab.notices().age(now);
        });
        if (now - lastRound >= NANOS_BETWEEN_ROUNDS && !ended.get()) {
            lastRound = now;
            tabs.all().forEach(Tab::pulse);
            watcher.check();
            recovery.update();
            writeSettings();
        }
    }

    /** Reads a document's file again, asking first if that would drop edits. */
    public void reload(Document<?> document) {
        watcher.reloadOnRequest(document);
    }

    public void close(Tab tab) {
        close(List.of(tab));
    }

    public void closeOthers(Tab kept) {
        close(tabs.all().stream().filter(tab -> !tab.equals(kept)).toList());
    }

    private void close(List<Tab> chosen) {
        Closing.close(services, tabs, chosen, () -> opener.dismiss(chosen));
    }

    public void quit() {
        Closing.quit(services, tabs, this::end);
    }

    private void end() {
        if (ended.get()) {
            return;
        }
        ended.set(true);
        writeSettings();
        tabs.remove(List.copyOf(tabs.all()));
        services.jobs().close();
        recovery.close();
        housekeeping.whenCommitted(onFinished);
    }

    private void writeSettings() {
        Settings settings = services.settings();
        settings.setOpen(tabs.all().stream()
                .flatMap(tab -> tab.file().stream())
                .map(BackingFile::path)
                .toList());
        Map<String, Object> now = settings.snapshot();
        if (!now.equals(settingsWritten)) {
            settingsWritten = now;
            settingsLane.next(() -> settings.write(now));
        }
    }

    private void warnOnce(Throwable failure) {
        if (!warned) {
            String why = Refusal.from(failure).getMessage();
            services.notices().warn(Messages.get("recovery.failed", why));
        }
        warned = true;
    }
}
