package org.ashlife.ui.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.io.FileUtils;
import org.ashlife.Pictures;
import org.ashlife.base.Source;
import org.ashlife.life.World;
import org.ashlife.life.format.LifeFile;
import org.ashlife.ui.document.BackingFile;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.document.Tab;
import org.ashlife.ui.services.Job;
import org.ashlife.ui.services.Notice;
import org.ashlife.world.Cell;
import org.ashlife.world.timeline.Frame;

/**
 * Drives a session through random edits, saves, questions, closes, quits, cancellations and crashes, while its threads
 * run in a random order. Each edit brings a cell of its own to life, under a rule that changes nothing, so that it can
 * be looked for afterwards.
 */
class NothingIsLostTest {
    private static final int SIDE = 20;
    private static final String BLANK = "x = 20, y = 20, rule = B/S012345678:P20,20\n!\n";
    private static final List<String> FILES = List.of("a.rle", "b.rle", "c.rle");
    /** The answers that give up the document's edits, as they were when the question appeared. */
    private static final Set<String> GIVING_UP =
            Set.of("Close without saving", "Quit without saving", "Don’t save this one", "Reload, and drop my edits");

    /** Every cell that has been painted, and not given up. */
    private final Set<Cell> owed = new HashSet<>();
    /** Those painted within the last second, which a crash may take. */
    private final Set<Cell> fresh = new HashSet<>();

    private final Set<Cell> undone = new HashSet<>();
    /** Those in the recovery files that this run of the program found at its start. */
    private final Set<Cell> offered = new HashSet<>();

    private final Map<Document<?>, List<Cell>> painted = new HashMap<>();
    private final Map<Notice, Set<Cell>> askedAbout = new HashMap<>();
    private final StringBuilder trail = new StringBuilder();
    private Random random;
    private Sitting user;
    private int edits;

    @Property(seed = "11", tries = 150, shrinking = ShrinkingMode.OFF)
    void everyEditIsKeptOrGivenUpAndSavedMeansOnDisk(@ForAll long seed) throws IOException {
        Stream.of(owed, fresh, undone, offered, painted.keySet(), askedAbout.keySet())
                .forEach(Set::clear);
        edits = 0;
        trail.setLength(0);
        random = new Random(seed);
        Path folder = Files.createTempDirectory("ashlife");
        user = new Sitting(folder);
        for (String name : FILES) {
            user.write(name, BLANK);
        }
        user.start(FILES.stream().map(folder::resolve).toArray(Path[]::new));
        for (int i = 0; i < 120; i++) {
            act();
            noteQuestions();
            for (int steps = random.nextInt(3) == 0 ? 0 : random.nextInt(12); steps > 0; steps--) {
                user.threads.step(random::nextInt);
                noteQuestions();
                checkSaved();
            }
            if (user.session.ended().getValue()) {
                user.settle();
                assertThat(user.finished).isTrue();
                checkOnDisk();
                begin(new Sitting(folder, user.home).start());
            }
        }
        rest();
        FileUtils.deleteDirectory(folder.toFile());
    }

    private void begin(Sitting next) throws IOException {
        user = next;
        offered.clear();
        for (Path file : user.recoveryFiles()) {
            offered.addAll(cellsIn(file));
        }
    }

    private void act() throws IOException {
        Session session = user.session;
        Optional<Document<?>> front = session.tabs().documents().stream()
                .filter(user.front()::equals)
                .filter(document -> document.file().isPresent())
                .findAny();
        int choice = random.nextInt(32);
        trail.append("\n%d in %s of %s, asked \"%s\""
                .formatted(choice, user.front().name(), session.tabs().labels(), user.question()));
        switch (choice) {
            case 0, 1, 2, 3, 4, 5, 6 -> front.ifPresent(this::paint);
            case 7, 8 ->
                front.filter(document -> !((World) document.world()).rule().isLife())
                        .ifPresent(document -> document.playback().step(1));
            case 9, 10, 11 -> front.ifPresent(Saver::save);
            case 12 -> front.ifPresent(Saver::saveAs);
            case 13, 14, 15, 16, 17, 18 -> answer();
            case 19, 20, 21 -> session.tabs().cycle(1, tab -> true);
            case 22 -> session.close(user.front());
            case 23, 24 -> session.quit();
            case 25 -> session.opener().open(List.of(user.folder.resolve(any(FILES))));
            case 26 ->
                any(List.<Runnable>of(
                                () -> session.services().jobs().oldest().ifPresent(Job::cancel),
                                () -> user.front().notices().dismiss(Notice.Tone.QUESTION),
                                () -> session.closeOthers(user.front()),
                                () -> front.ifPresent(this::undo)))
                        .run();
            case 27 -> {
                String name = any(FILES);
                owed.removeAll(cellsIn(user.folder.resolve(name)));
                user.write(name, BLANK);
            }
            case 28 -> {
                user.threads.moveClock(1);
                session.pulse();
            }
            case 29 -> rest();
            case 30 -> {
                owed.removeAll(fresh);
                begin(user.afterCrash());
                checkOnDisk();
            }
            default -> {
                user.picks.clear();
                user.pick(any(List.of("copy%d.rle", "lossy%d.mps", "missing/%d.rle"))
                        .formatted(random.nextLong()));
            }
        }
    }

    /** An edit rewrites the future, so this paints only from the last edit on. Some strokes are left unfinished. */
    private void paint(Document<?> document) {
        document.pulse();
        if (document.now().tick() < document.version().lastEdit().tick()) {
            document.playback().seek(document.version().lastEdit().tick());
            return;
        }
        Cell cell = document.look().extent().corner().moved(edits % SIDE, edits / SIDE);
        Sitting.press(document, edits / SIDE, edits % SIDE);
        edits++;
        trail.append(": ").append(cell);
        if (random.nextInt(4) > 0) {
            document.painter().finish();
        }
        Stream.of(owed, fresh, painted.computeIfAbsent(document, unused -> new ArrayList<>()))
                .forEach(cells -> cells.add(cell));
    }

    private void undo(Document<?> document) {
        painted.getOrDefault(document, List.of()).stream()
                .filter(cell -> !undone.contains(cell))
                .reduce((earlier, later) -> later)
                .ifPresent(undone::add);
        owed.removeAll(undone);
        document.undo();
    }

    private void answer() throws IOException {
        SortedMap<String, Runnable> answers = user.answers();
        if (answers.isEmpty()) {
            return;
        }
        String label = any(List.copyOf(answers.keySet()));
        trail.append(": ").append(label);
        if (GIVING_UP.contains(label)) {
            notices(user.front())
                    .filter(notice -> notice.answers().stream()
                            .anyMatch(answer -> answer.label().equals(label)))
                    .forEach(notice -> owed.removeAll(askedAbout.get(notice)));
        } else if (label.equals("Generation 0")
                && user.front().notices().of(Notice.Tone.QUESTION).getValue().isPresent()) {
            owed.removeAll(askedAbout.get(
                    user.front().notices().of(Notice.Tone.QUESTION).getValue().orElseThrow()));
        } else if (label.equals("Replace it")) {
            Set<Cell> replaced = cellsIn(user.front().file().orElseThrow().path());
            replaced.removeAll(cellsOf(user.document()));
            owed.removeAll(replaced);
        } else if (label.equals("Discard")) {
            owed.removeAll(offered);
        }
        answers.get(label).run();
    }

    private void noteQuestions() {
        user.session
                .tabs()
                .documents()
                .forEach(document -> notices(document)
                        .forEach(notice -> askedAbout.computeIfAbsent(notice, unused -> cellsOf(document))));
    }

    /** Once the user has paused for a moment, every edit is on the disk. */
    private void rest() throws IOException {
        user.pass(2);
        noteQuestions();
        fresh.clear();
        checkOnDisk();
    }

    private void checkOnDisk() throws IOException {
        Set<Cell> kept = new HashSet<>();
        for (File file : FileUtils.listFiles(user.folder.toFile(), new String[] {"rle", "mps"}, false)) {
            kept.addAll(cellsIn(file.toPath()));
        }
        for (Path file : user.recoveryFiles()) {
            kept.addAll(cellsIn(file));
        }
        assertThat(owed)
                .as("edits that are in no file and no recovery copy, after%s", trail)
                .allMatch(kept::contains);
    }

    /** A change by another program takes a second to be noticed, and a save under way may be of a later version. */
    private void checkSaved() {
        for (Document<?> document : user.session.tabs().documents()) {
            document.file()
                    .filter(file -> document.isSettled()
                            && !document.isUnsaved()
                            && !document.saves().isCommitting())
                    .filter(file -> BackingFile.look(file.path()).stamp().equals(file.stamp()))
                    .map(file -> Source.read(file.path(), warning -> {}, LifeFile::read))
                    .ifPresent(onDisk -> {
                        assertThat(document.version().edits())
                                .as("a document that counts as saved, after%s", trail)
                                .isEqualTo(List.of(new Frame<>(0, onDisk.world())));
                        assertThat(document.version().origin()).isEqualTo(onDisk.generation());
                    });
        }
    }

    private Set<Cell> cellsOf(Document<?> document) {
        Set<Cell> cells = new HashSet<>(painted.getOrDefault(document, List.of()));
        addCells((World) document.version().lastEdit().world(), cells);
        return cells;
    }

    private static Set<Cell> cellsIn(Path file) throws IOException {
        Set<Cell> cells = new HashSet<>();
        if (!file.toString().endsWith(".zip")) {
            addCells(Pictures.life(Files.readString(file)), cells);
            return cells;
        }
        try (var zip = new ZipInputStream(Files.newInputStream(file))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (entry.getName().endsWith(".rle")) {
                    addCells(Pictures.life(new String(zip.readAllBytes(), UTF_8)), cells);
                }
            }
        }
        return cells;
    }

    private static void addCells(World world, Set<Cell> cells) {
        world.forEachRun(
                world.extent(),
                (x, y, length) -> LongStream.range(x, x + length).forEach(column -> cells.add(new Cell(column, y))));
    }

    private static Stream<Notice> notices(Tab tab) {
        return Stream.of(Notice.Tone.QUESTION, Notice.Tone.TROUBLE)
                .flatMap(tone -> tab.notices().of(tone).getValue().stream());
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
