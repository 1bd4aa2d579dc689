package org.ashlife.ui.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.ashlife.ui.ash.AshType;
import org.ashlife.ui.ash.EruptionSubject;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.document.Tab;
import org.ashlife.ui.homework.HomeworkSubject;
import org.ashlife.ui.life.LifeType;
import org.ashlife.ui.services.Clipboard;
import org.ashlife.ui.services.FilePicker;
import org.ashlife.ui.services.Notice;
import org.ashlife.ui.services.Notices;
import org.ashlife.ui.services.Services;
import org.ashlife.ui.services.Settings;

/** One run of Ashlife with no window, and a user's hands on it. Nothing happens until the test lets its threads run. */
public final class Sitting implements Clipboard, FilePicker {
    public final ManualThreads threads = new ManualThreads();
    public final Session session;
    public final Path folder;
    final Path home;
    /** What the next file dialogs answer. With none left, a dialog is cancelled. */
    final Deque<Path> picks = new ArrayDeque<>();

    Optional<Path> dialogFolder = Optional.empty();
    boolean finished;
    private String copied = "";

    public Sitting(Path folder) {
        this(folder, folder.resolve("home"));
    }

    Sitting(Path folder, Path home) {
        this.folder = folder;
        this.home = home;
        session = new Session(
                Services.of(threads, this, this, new Settings(home)),
                Stream.concat(Stream.of(new LifeType(), new AshType()), new EruptionSubject().types().stream())
                        .toList(),
                List.of(new HomeworkSubject()));
    }

    public Sitting start(Path... files) {
        session.start(List.of(files), () -> finished = true);
        return this;
    }

    /** What the next start finds if the power fails now. The copy of the user's folder is free of this run's locks. */
    public Sitting afterCrash() throws IOException {
        Path copy = Files.createTempDirectory(folder, "home");
        FileUtils.copyDirectory(Files.createDirectories(home).toFile(), copy.toFile());
        return new Sitting(folder, copy).start();
    }

    public void settle() {
        threads.drain();
        session.tabs().all().forEach(Tab::pulse);
    }

    /** Lets the session make its rounds of files and recovery copies. */
    public void pass(int seconds) {
        for (int i = 0; i < seconds; i++) {
            settle();
            threads.moveClock(1);
            session.pulse();
        }
        settle();
    }

    /** Writes a file as another program would, at a later time than it was last written. */
    public Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        long before = file.toFile().lastModified();
        FileUtils.write(file.toFile(), text, UTF_8);
        return Files.setLastModifiedTime(
                file, FileTime.fromMillis(Math.max(before, System.currentTimeMillis()) + 2000));
    }

    public Document<?> open(String name, String text) throws IOException {
        session.opener().open(List.of(write(name, text)));
        settle();
        return document();
    }

    public Path pick(String name) {
        picks.add(folder.resolve(name));
        return folder.resolve(name);
    }

    public Tab front() {
        return session.tabs().current().getValue().orElseThrow();
    }

    public Document<?> document() {
        return (Document<?>) front();
    }

    /** Clicks a cell of a finite world with the brush in hand. */
    public void click(Document<?> document, int row, int column) {
        press(document, row, column);
        document.painter().finish();
        settle();
    }

    public static <S> void press(Document<S> document, int row, int column) {
        document.painter()
                .begin(
                        document.look().extent().corner().moved(column, row),
                        document.painter().brush().getValue());
    }

    public void step(int steps) {
        document().playback().step(steps);
        settle();
    }

    public void save() {
        Saver.save(document());
        settle();
    }

    /** The notice that the window would show: the front tab's, or else the session's. */
    public String told(Notice.Tone tone) {
        return noticeBoards()
                .flatMap(notices -> notices.of(tone).getValue().stream())
                .map(notice -> notice.text().get())
                .findFirst()
                .orElse("");
    }

    String question() {
        return told(Notice.Tone.QUESTION);
    }

    /** The buttons that the window would show, by their words. */
    public SortedMap<String, Runnable> answers() {
        SortedMap<String, Runnable> answers = new TreeMap<>();
        noticeBoards()
                .forEach(notices -> Stream.of(Notice.Tone.values())
                        .flatMap(tone -> notices.of(tone).getValue().stream())
                        .forEach(notice -> notice.answers()
                                .forEach(answer ->
                                        answers.putIfAbsent(answer.label(), () -> notices.answer(notice, answer)))));
        return answers;
    }

    public void answer(String label) {
        assertThat(answers()).containsKey(label);
        answers().get(label).run();
        settle();
    }

    List<Path> recoveryFiles() {
        File recovery = home.resolve("recovery").toFile();
        return recovery.exists()
                ? FileUtils.listFiles(recovery, new String[] {"zip"}, true).stream()
                        .map(File::toPath)
                        .toList()
                : List.of();
    }

    private Stream<Notices> noticeBoards() {
        return Stream.concat(
                session.tabs().current().getValue().map(Tab::notices).stream(),
                Stream.of(session.services().notices()));
    }

    @Override
    public String text() {
        return copied;
    }

    @Override
    public void put(String text) {
        copied = text;
    }

    @Override
    public void put(BufferedImage picture) {
        copied = "";
    }

    @Override
    public List<Path> toOpen(Optional<Path> start) {
        return toSave(start, "", List.of()).stream().toList();
    }

    @Override
    public Optional<Path> folder(String key, Optional<Path> start) {
        return toSave(start, "", List.of());
    }

    @Override
    public Optional<Path> file(String key, Optional<Path> start) {
        return toSave(start, "", List.of());
    }

    @Override
    public Optional<Path> toSave(Optional<Path> start, String suggestedName, List<String> extensions) {
        dialogFolder = start;
        return Optional.ofNullable(picks.poll());
    }
}
