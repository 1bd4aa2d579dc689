package org.ashlife.ui.session;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ashlife.base.Messages;
import org.ashlife.base.SafeFile;
import org.ashlife.base.Words;
import org.ashlife.ui.document.BackingFile;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.document.OpenFiles;
import org.ashlife.ui.services.FilePicker;
import org.ashlife.ui.services.Notice;
import org.ashlife.ui.services.TickFormat;
import org.ashlife.world.WorldKind;
import org.ashlife.world.timeline.Frame;
import org.ashlife.world.timeline.Playhead;
import org.ashlife.world.timeline.Run;

/**
 * One attempt to save one version of a document. It asks whatever must be asked: which generation, which file, and
 * whether anything may be lost. The document counts as saved only if the file then holds all of it.
 */
public final class Saver<S> {
    private enum Mode {
        SAVE,
        SAVE_AS,
        /** The frame on screen goes to a file of its own, and the document keeps its file. */
        COPY
    }

    /** A reason to ask before writing. It holds the file's stamp, so that overruling it does not cover a later change. */
    private record Doubt(String text, String answerKey, String stamp) {}

    private final Document<S> document;
    private final WorldKind<S> kind;
    private final Mode mode;
    private final Consumer<Run<?>> then;
    private final Run<S> version;

    private Saver(Document<S> document, Mode mode, Consumer<Run<?>> then) {
        this.document = document;
        this.mode = document.isReadOnly() ? Mode.COPY : mode;
        this.then = then;
        kind = document.model().kind();
        version = document.version();
    }

    public static void save(Document<?> document) {
        save(document, version -> {});
    }

    /** {@code then} is given the version that was written, as far as the user chose to keep it. */
    static void save(Document<?> document, Consumer<Run<?>> then) {
        start(document, Mode.SAVE, then);
    }

    public static void saveAs(Document<?> document) {
        start(document, Mode.SAVE_AS, version -> {});
    }

    public static void saveFrame(Document<?> document) {
        document.playback().pause();
        start(document, Mode.COPY, version -> {});
    }

    private static <S> void start(Document<S> document, Mode mode, Consumer<Run<?>> then) {
        document.finishEditing();
        document.saves()
                .whenCommitted(() -> document.whenSettled(() -> new Saver<>(document, mode, then).chooseFrame()));
    }

    private void chooseFrame() {
        Playhead<S> now = document.now();
        Frame<S> start = version.editBefore(0);
        Frame<S> edited = version.lastEdit();
        if (mode == Mode.COPY || edited.tick() == 0) {
            chooseFile(mode == Mode.COPY ? now.frame() : start);
            return;
        }
        document.playback().pause();
        TickFormat ticks = document.ticks();
        // Of the three, only the edited generation gives back both the edit and all that follows from it.
        Stream<Frame<S>> choices =
                now.tick() > edited.tick() ? Stream.of(edited, now.frame(), start) : Stream.of(edited, start);
        ask(Notice.question(
                Messages.get("save.which", ticks.text(edited.tick())),
                choices.map(frame -> new Notice.Answer(ticks.caption(frame.tick()), () -> chooseFile(frame)))
                        .toArray(Notice.Answer[]::new)));
    }

    private void chooseFile(Frame<S> frame) {
        document.file()
                .map(BackingFile::path)
                .filter(own -> mode == Mode.SAVE && extensions(frame).contains(FilePicker.extension(own)))
                .ifPresentOrElse(own -> write(frame, own, Set.of()), () -> pickFile(frame));
    }

    private void pickFile(Frame<S> frame) {
        boolean ownName =
                mode != Mode.COPY && document.file().map(BackingFile::whole).orElse(true);
        String name = FilePicker.baseName(document.name())
                + (ownName ? "" : "-" + document.ticks().plainText(frame.tick()))
                + "." + extensions(frame).get(0);
        document.services()
                .picker()
                .toSave(document.folder(), name, extensions(frame))
                .ifPresent(file -> write(frame, file.toAbsolutePath().normalize(), Set.of()));
    }

    private List<String> extensions(Frame<S> frame) {
        return kind.extensions(version.startingAt(frame));
    }

    /** The file is looked at again just before each try, since an answer may come long after its question. */
    private void write(Frame<S> frame, Path file, Set<Doubt> overruled) {
        document.saves().whenCommitted(() -> {
            OpenFiles open = document.openFiles();
            document.saves().commit("job.saving", job -> tryToWrite(frame, file, open, overruled), Runnable::run);
        });
    }

    /** Runs in the background, and gives what to do next on the FX thread. */
    private Runnable tryToWrite(Frame<S> frame, Path file, OpenFiles open, Set<Doubt> overruled) {
        open.refuse(file, mode == Mode.COPY);
        String extension = FilePicker.extension(file);
        Run<S> saved = version.startingAt(frame);
        List<Words> losses = kind.losses(saved, extension);
        for (Doubt doubt : doubts(file, open.own(), losses)) {
            if (!overruled.contains(doubt)) {
                Set<Doubt> more = new HashSet<>(overruled);
                more.add(doubt);
                return () -> ask(Notice.question(
                        doubt.text,
                        Notice.answer("action.save_as", () -> pickFile(frame)),
                        Notice.answer(doubt.answerKey, () -> write(frame, file, more))));
            }
        }
        SafeFile.write(file, kind.content(saved, extension).forFile(file));
        BackingFile written = BackingFile.look(file);
        return () -> finish(frame, written, losses);
    }

    private static List<Doubt> doubts(Path file, Optional<BackingFile> own, List<Words> losses) {
        BackingFile now = BackingFile.look(file);
        List<Doubt> doubts = new ArrayList<>();
        if (own.filter(now::isSameFile).isPresent() && !now.stamp().equals(BackingFile.GONE)) {
            boolean changed = !own.get().stamp().equals(now.stamp());
            if (changed || !own.get().whole()) {
                String text = Messages.get(changed ? "save.changed" : "save.readInPart", file.getFileName());
                doubts.add(new Doubt(text, "save.replace", now.stamp()));
            }
        }
        if (!losses.isEmpty()) {
            String text = Messages.get("save.loses", FilePicker.extension(file), Words.joined(", ", losses));
            doubts.add(new Doubt(text, "save.anyway", ""));
        }
        return doubts;
    }

    /** A question about a version that has been edited since would be the wrong one, so the save starts again. */
    private void ask(Notice question) {
        document.whenSettled(() -> {
            if (document.version().isSameAs(version)) {
                document.notices().tell(question);
            } else {
                start(document, mode, then);
            }
        });
    }

    private void finish(Frame<S> frame, BackingFile file, List<Words> losses) {
        document.settings().remember(file.path());
        if (mode != Mode.COPY || document.isReadOnly()) {
            document.notices().dismiss(Notice.Tone.TROUBLE);
        }
        if (mode == Mode.COPY) {
            document.notices().news("save.done", file.path());
            return;
        }
        document.setFile(file);
        document.notices().dismiss(Notice.Tone.HINT);
        Run<S> saved = kind.asStored(version.startingAt(frame), FilePicker.extension(file.path()));
        if (!losses.isEmpty()) {
            document.markUnsaved();
            document.notices().news("save.without", document.name(), Words.joined(", ", losses));
        } else {
            document.markSaved(saved);
            if (frame.tick() < version.lastEdit().tick()) {
                document.notices().news("save.startOnly", document.ticks().text(0));
            } else if (!saved.isSameAs(version)) {
                document.whenSettled(() -> startFrom(saved, frame.tick()));
            } else if (mode == Mode.SAVE_AS
                    && document.now().tick() > frame.tick()
                    && !document.model().simulation().editsStart()) {
                document.notices().news("save.notShown", document.ticks().text(frame.tick()));
            }
        }
        then.accept(version);
    }

    /** The file starts at another generation than the document, which must follow it to be the same. */
    private void startFrom(Run<S> saved, long tick) {
        if (document.version().isSameAs(version)) {
            long called = version.origin() + tick;
            document.startFrom(saved, tick);
            document.notices().news(saved.origin() == called ? "save.startsHere" : "save.renumbered", called);
        }
    }
}
