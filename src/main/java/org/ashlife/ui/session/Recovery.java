package org.ashlife.ui.session;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.ashlife.base.Messages;
import org.ashlife.base.SafeFile;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.document.Tab;
import org.ashlife.ui.services.Jobs;
import org.ashlife.ui.services.Notice;
import org.ashlife.ui.services.Services;
import org.jspecify.annotations.Nullable;

/** Keeps a copy of every unsaved document on disk, and offers the copies that a crash has left. */
final class Recovery {
    /** A document's copy. Each has its own lane, so a large one never holds up a small one. */
    private static final class Copy {
        final Path file;
        final Lane lane;

        /** What the file holds or is about to. A write that fails clears it, so that it is tried again. */
        volatile @Nullable RecoveryFile<?> content;

        Copy(Path file, Lane lane) {
            this.file = file;
            this.lane = lane;
        }
    }

    private final Services services;
    private final Jobs jobs;
    private final Tabs tabs;
    private final Opener opener;
    private final RecoveryFolders folders;
    private final Map<Document<?>, Copy> copies = new HashMap<>();

    Recovery(Services services, Jobs jobs, Tabs tabs, Opener opener) {
        this.services = services;
        this.jobs = jobs;
        this.tabs = tabs;
        this.opener = opener;
        folders = new RecoveryFolders(services.settings().folder().resolve("recovery"));
    }

    void update() {
        for (Document<?> document : List.copyOf(copies.keySet())) {
            if (document.isClosed() || !document.isUnsaved()) {
                Copy copy = requireNonNull(copies.remove(document));
                copy.lane.instead(() -> FileUtils.deleteQuietly(copy.file.toFile()));
            }
        }
        tabs.documents().stream().filter(Document::isUnsaved).forEach(this::copy);
    }

    private void copy(Document<?> document) {
        Copy copy = copies.computeIfAbsent(document, unused -> new Copy(folders.newFile(), new Lane(jobs)));
        RecoveryFile<?> content = RecoveryFile.of(document);
        if (!content.equals(copy.content)) {
            copy.content = content;
            copy.lane.next(() -> {
                try {
                    folders.claimOwn();
                    SafeFile.write(copy.file, content);
                } catch (RuntimeException | Error failure) {
                    copy.content = null;
                    throw failure;
                }
            });
        }
    }

    /** Until the user answers, the files stay. */
    void offer() {
        services.jobs().quietly(folders::claimAbandoned, files -> {
            if (!files.isEmpty()) {
                Runnable discard = () -> files.forEach(file -> FileUtils.deleteQuietly(file.toFile()));
                services.notices()
                        .ask(
                                Messages.get("recovery.ask", files.size()),
                                Notice.answer("recovery.restore", () -> files.forEach(this::restore)),
                                Notice.answer("recovery.discard", () -> jobs.commitQuietly(discard)));
            }
        });
    }

    /** The old file becomes this instance's copy, so there is no moment without one. */
    private void restore(Path file) {
        Tab tab = opener.load(Messages.get("recovery.tab"), () -> RecoveryFile.read(file, opener), document -> {
            copies.put(document, new Copy(file, new Lane(jobs)));
            List<Document<?>> unedited = tabs.documents().stream()
                    .filter(other -> other.isSettled() && !other.isUnsaved())
                    .toList();
            document.file().flatMap(own -> Opener.tabOn(own, unedited)).ifPresent(old -> tabs.remove(List.of(old)));
        });
        tabs.select(tab);
    }

    /** Runs once the user has quit and every tab is closed. */
    void close() {
        update();
        jobs.whenCommitted(() -> jobs.commitQuietly(folders::release));
    }
}
