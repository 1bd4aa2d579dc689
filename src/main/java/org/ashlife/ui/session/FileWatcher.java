package org.ashlife.ui.session;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.ui.document.BackingFile;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.services.Notice;
import org.ashlife.world.timeline.Run;

/** Notices when another program changes a document's file, and reloads the document if it has no edits. */
final class FileWatcher {

    private final Tabs tabs;
    private final Opener opener;

    /** Each file is looked at on its own, so a slow disk holds up only its own documents. */
    private final Set<Document<?>> looking = new HashSet<>();

    private final Set<Document<?>> reloading = new HashSet<>();

    FileWatcher(Tabs tabs, Opener opener) {

        this.tabs = tabs;
        this.opener = opener;
    }

    void check() {
        for (Document<?> document : tabs.documents()) {
            document.file()
                    .filter(unused -> !reloading.contains(document) && looking.add(document))
                    .ifPresent(file -> document.jobs()
                            .quietly(() -> BackingFile.look(file.path()).stamp(), stamp -> seen(document, file, stamp))
                            .afterwards(() -> looking.remove(document)));
        }
    }

    private void seen(Document<?> document, BackingFile file, String stamp) {
        boolean ourOwnDoing =
                document.saves().isCommitting() || !document.file().equals(Optional.of(file));
        if (ourOwnDoing || stamp.equals(file.lastSeen()) || !document.isSettled()) {
            return;
        }
        // What is being typed counts as an edit. Until it has been taken in, the file is left for the next round.
        document.finishEditing();
        if (!document.isSettled()) {
            return;
        }
        document.setFile(file.seenAs(stamp));
        if (stamp.equals(file.stamp())) {
            document.notices().dismiss(Notice.Tone.TROUBLE);
        } else if (stamp.equals(BackingFile.GONE)) {
            document.notices().warn(Messages.get("watch.gone", document.name()));
        } else if (!document.isEdited()) {
            reload(document, document.version());
        } else {
            offerReload(document);
        }
    }

    void reloadOnRequest(Document<?> document) {
        document.whenSettled(() -> {
            Run<?> version = document.version();
            if (document.isEdited()) {
                String text = Messages.get("close.ask", document.name());
                document.notices().confirm(text, "watch.reload", () -> reload(document, version));
            } else {
                reload(document, version);
            }
        });
    }

    private void offerReload(Document<?> document) {
        Run<?> version = document.version();
        Notice.Answer keep = Notice.answer("watch.keep", () -> {});
        Notice.Answer reload = Notice.answer("watch.reload", () -> reload(document, version));
        document.notices().warn(Messages.get("save.changed", document.name()), keep, reload);
    }

    /** Replaces this version of the document, and no later one. */
    private void reload(Document<?> old, Run<?> version) {
        BackingFile file = old.file().orElseThrow();

        String type = old.model().kind().key();
        reloading.add(old);
        old.jobs()
                .run(
                        "job.reading",
                        () -> Reading.ofFile(opener, file.path()).again(type, file.cells()),
                        document -> old.whenSettled(() -> {
                            if (!old.version().isSameAs(version)
                                    || old.saves().isCommitting()
                                    || !old.file().equals(Optional.of(file))) {
                                document.close();
                                old.file().filter(BackingFile::hasChanged).ifPresent(unused -> offerReload(old));
                                return;
                            }
                            document.viewport().takeOver(old.viewport());
                            if (document.isReadOnly()) {
                                document.playback().seek(old.now().tick());
                            }
                            document.notices().news("watch.reloaded", document.name());
                            tabs.replace(old, document);
                        }))
                .onFailure(failure -> {
                    String why = Refusal.from(failure).getMessage();
                    old.notices().warn(Messages.get("watch.unreadable", old.name(), why));
                })
                .afterwards(() -> reloading.remove(old));
    }
}
