package org.ashlife.homework.reports;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Content;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.SafeFile;
import org.ashlife.base.Source;
import org.ashlife.base.Words;
import org.ashlife.homework.classes.Mark;
import org.ashlife.homework.exercise.Comparison;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.GridPicture;
import org.ashlife.world.Cell;
import org.ashlife.world.Theme;

/** A page for each student: the verdict, the three boards, one cell explained, and the likely mistake. */
public final class Feedback {
    private static final int BOX = 290;
    private static final int LONGEST_NAME = 60;

    private Feedback() {}

    /** The pages are named after the students. They replace earlier pages, and nothing else. */
    public static void write(Path folder, List<Mark> marks, int countFrom, IntConsumer progress) {
        Set<String> taken = new HashSet<>();
        List<Path> pages = new ArrayList<>();
        for (Mark mark : marks) {
            String base = fileName(mark.student());
            String name = base;
            for (int twin = 2; !taken.add(Messages.folded(name)); twin++) {
                name = base + " (" + twin + ")";
            }
            Path page = folder.resolve(name + ".html");
            if (Files.isRegularFile(page) && !Source.<Boolean>read(page, notice -> {}, Page::isOne)) {
                throw Refusal.of("feedback.otherPage").in(page);
            }
            pages.add(page);
        }
        for (int i = 0; i < marks.size(); i++) {
            Cancellation.check();
            progress.accept(i);
            SafeFile.writeWithFolders(pages.get(i), page(marks.get(i), countFrom));
        }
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

    record Values(Mark mark, Optional<Shown> comparison) {}

    record Shown(List<Page.Figure> sides, Words key, String explanation, Words file) {}

    static Content page(Mark mark, int countFrom) {
        Optional<Shown> shown = mark.review().map(review -> shown(review.shown(), mark.file(), countFrom));
        return Page.of("feedback", mark.student(), new Values(mark, shown));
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
