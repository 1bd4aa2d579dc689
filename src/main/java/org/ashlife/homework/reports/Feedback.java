package org.ashlife.homework.reports;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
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

    static Content page(Mark mark, int countFrom) {
        return Page.of(
                "feedback",
                mark.student(),
                Map.of(
                        "result",
                        mark.result().code(),
                        "verdict",
                        mark.result().word(),
                        "summary",
                        mark.summary(),
                        "advice",
                        mark.finding().advice(),
                        "comparison",
                        mark.review().map(review -> shown(review.shown(), mark.file(), countFrom)),
                        "remarks",
                        mark.remarks()));
    }

    private static Map<String, Object> shown(Comparison comparison, String file, int countFrom) {
        Cell cell = comparison.focus();
        Function<Comparison.Side, GridPicture> picture =
                side -> GridPicture.fitting(comparison.grid(side), cell, BOX, BOX, Theme.LIGHT, countFrom);
        Grid whole = comparison.grid(Comparison.Side.RIGHT);
        boolean inPart = !picture.apply(Comparison.Side.RIGHT).part().equals(whole.extent());
        return Map.of(
                "sides",
                Stream.of(Comparison.Side.values())
                        .map(side -> Page.figure(
                                comparison.title(side),
                                picture.apply(side),
                                pen -> picture.apply(side).draw(pen, comparison, side, cell)))
                        .toList(),
                "key",
                Words.plain(comparison.key())
                        .then(comparison.alsoCounted(cell).isEmpty() ? Words.NONE : Words.of("compare.key.also"))
                        .then(inPart ? Words.of("feedback.inPart", whole.height(), whole.width()) : Words.NONE)
                        .then(Words.of("feedback.countFrom", countFrom)),
                "explanation",
                comparison.explain(cell, countFrom),
                "file",
                Words.of("feedback.file", file));
    }
}
