package org.ashlife.homework.reports;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Content;
import org.ashlife.base.Messages;
import org.ashlife.base.SafeFile;
import org.ashlife.base.Words;
import org.ashlife.homework.classes.Mark;
import org.ashlife.homework.classes.Participant;
import org.ashlife.homework.exercise.Comparison;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.GridPicture;
import org.ashlife.homework.exercise.Listing;
import org.ashlife.homework.marking.Grade;
import org.ashlife.world.Cell;
import org.ashlife.world.Theme;

/** A page for each student: the verdict, the three boards, one cell explained, and the likely mistake. */
public final class Feedback {
    private static final int BOX = 290;
    private static final int LONGEST_NAME = 60;

    private Feedback() {}

    /** There is nothing to tell a student whose work this computer could not judge. */
    public static List<Grade> due(List<Grade> grades) {
        return grades.stream().filter(grade -> grade.score().isPresent()).toList();
    }

    /** The pages are named after the students. They replace earlier pages, and nothing else. */
    public static void write(Path folder, List<Grade> grades, int countFrom, DoubleConsumer progress) {
        List<Path> pages = distinct(
                        grades.stream().map(grade -> fileName(grade.mark().student())))
                .stream()
                .map(name -> folder.resolve(name + ".html"))
                .toList();
        pages.forEach(Page::refuseOther);
        for (int i = 0; i < grades.size(); i++) {
            Cancellation.check();
            progress.accept((double) i / grades.size());
            SafeFile.writeWithFolders(pages.get(i), page(grades.get(i), countFrom));
        }
    }

    /** Each page is in a folder named as the download named that student's, by which Moodle knows whose it is. */
    public static Content zip(List<Grade> grades, int countFrom, DoubleConsumer progress) {
        List<String> folders = distinct(
                grades.stream().map(grade -> grade.mark().student().folder().replaceAll("[\\\\/]|^\\.+$", "_")));
        return bytes -> {
            try (var zip = new ZipOutputStream(CloseShieldOutputStream.wrap(bytes))) {
                for (int i = 0; i < grades.size(); i++) {
                    Cancellation.check();
                    progress.accept((double) i / grades.size());
                    zip.putNextEntry(new ZipEntry(folders.get(i) + "/feedback.html"));
                    page(grades.get(i), countFrom).writeTo(zip);
                }
            }
        };
    }

    /** Names those in a download whom Moodle cannot give a page to, such as its default group. */
    public static Optional<Words> undeliverable(List<Grade> grades) {
        List<String> nameless = grades.stream()
                .map(grade -> grade.mark().student())
                .filter(student -> student.id().isEmpty())
                .map(Participant::label)
                .toList();
        return nameless.isEmpty() || nameless.size() == grades.size()
                ? Optional.empty()
                : Optional.of(Words.of("feedback.noId", String.join(", ", nameless)));
    }

    private static List<String> distinct(Stream<String> names) {
        Set<String> taken = new HashSet<>();
        List<String> distinct = new ArrayList<>();
        for (String base : names.toList()) {
            String name = base;
            for (int twin = 2; !taken.add(Messages.folded(name)); twin++) {
                name = base + " (" + twin + ")";
            }
            distinct.add(name);
        }
        return distinct;
    }

    /** What tells namesakes apart is never cut off. */
    private static String fileName(Participant student) {
        return fileName(student.name())
                + (student.label().equals(student.name()) ? "" : " (" + fileName(student.tag()) + ")");
    }

    /** A name that every system takes, and that cannot lead out of the folder. */
    private static String fileName(String student) {
        String name = student.replaceAll("[^\\p{L}\\p{N} _,'()-]", "_")
                .replaceFirst("(?s)^(.{" + LONGEST_NAME + "}).*", "$1")
                .strip();
        try {
            return Path.of(name.matches("(?i)|con|prn|aux|nul|com\\d|lpt\\d") ? name + "_" : name)
                    .toString();
        } catch (InvalidPathException noAccentsInThisLocale) {
            return Messages.folded(name).replaceAll("\\P{ASCII}", "_");
        }
    }

    record Values(
            Mark mark,
            Optional<Words> score,
            Optional<String> comment,
            Optional<Shown> comparison,
            List<Listing> listings,
            Optional<Words> handIn) {}

    record Shown(List<Page.Figure> sides, Words key, String explanation, Words file) {}

    private static Content page(Grade grade, int countFrom) {
        Mark mark = grade.mark();
        boolean isLost = mark.result() == Mark.Result.MISSING || mark.result() == Mark.Result.UNREADABLE;
        return Page.of(
                "feedback",
                mark.student().label(),
                new Values(
                        mark,
                        grade.score()
                                .map(score -> Words.of(
                                        grade.isOverridden() ? "feedback.decided" : "feedback.score",
                                        score,
                                        grade.points())),
                        Optional.of(grade.comment()).filter(comment -> !comment.isEmpty()),
                        mark.review().map(review -> shown(review.shown(), mark.file(), countFrom)),
                        mark.testing().map(Mark.Testing::listings).orElse(List.of()),
                        Optional.of(Words.of("feedback.handIn")).filter(any -> isLost)));
    }

    private static Shown shown(Comparison comparison, String file, int countFrom) {
        Cell cell = comparison.focus();
        Words key = Words.plain(comparison.key())
                .then(comparison.alsoCounted(cell).isEmpty() ? Words.NONE : Words.of("compare.key.also"));
        List<Page.Figure> sides = new ArrayList<>();
        for (Comparison.Side side : Comparison.Side.values()) {
            Grid grid = comparison.grid(side);
            var picture = GridPicture.fitting(grid, cell, BOX, BOX, Theme.LIGHT, countFrom);
            sides.add(Page.figure(comparison.title(side), picture, pen -> picture.draw(pen, comparison, side, cell)));
            if (side == Comparison.Side.RIGHT && !picture.part().equals(grid.extent())) {
                key = key.then(Words.of("feedback.inPart", grid.height(), grid.width()));
            }
        }
        key = key.then(Words.of("feedback.countFrom", countFrom));
        return new Shown(sides, key, comparison.explain(cell, countFrom), Words.of("feedback.file", file));
    }
}
