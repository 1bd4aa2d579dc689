package org.ashlife.homework.reports;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Content;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.SafeFile;
import org.ashlife.base.Source;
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
            if (Files.isRegularFile(page) && !Source.<Boolean>read(page, notice -> {}, Html::isOwnPage)) {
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
        var html = new Html();
        html.text("h1", mark.student());
        html.text("h2." + mark.result().code(), mark.result().word());
        mark.trouble().ifPresent(trouble -> {
            html.text("p", trouble.getMessage());
            html.text("p", Messages.get("feedback.handIn"));
        });
        mark.review().ifPresent(review -> {
            html.text("p", review.summary());
            review.finding()
                    .advice()
                    .forEach(advice -> html.around("div.advice", () -> {
                        html.text("h2", advice.title());
                        html.text("p", advice.text());
                    }));
            show(html, review.shown(), countFrom);
            html.text("p.quiet", Messages.get("feedback.file", mark.file()));
        });
        mark.remarks().forEach(remark -> html.text("p.quiet", remark));
        return html.page(mark.student());
    }

    private static void show(Html html, Comparison comparison, int countFrom) {
        Cell cell = comparison.focus();
        html.around("div.grids", () -> {
            for (Comparison.Side side : Comparison.Side.values()) {
                var picture = GridPicture.fitting(comparison.grid(side), cell, BOX, BOX, Theme.LIGHT, countFrom);
                html.figure(comparison.title(side), picture, pen -> picture.draw(pen, comparison, side, cell));
            }
        });
        Grid whole = comparison.grid(Comparison.Side.RIGHT);
        boolean inPart = !GridPicture.fitting(whole, cell, BOX, BOX, Theme.LIGHT, countFrom)
                .part()
                .equals(whole.extent());
        html.text(
                "p.quiet",
                Stream.of(
                                comparison.key(),
                                comparison.alsoCounted(cell).isEmpty() ? "" : Messages.get("compare.key.also"),
                                inPart ? Messages.get("feedback.inPart", whole.height(), whole.width()) : "",
                                Messages.get("feedback.countFrom", countFrom))
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(" ")));
        html.text("h2", Messages.get("compare.thisCell"));
        html.text("p", comparison.explain(cell, countFrom));
    }
}
