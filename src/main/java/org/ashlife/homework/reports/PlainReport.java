package org.ashlife.homework.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ashlife.base.Columns;
import org.ashlife.base.Content;
import org.ashlife.base.Listings;
import org.ashlife.base.Messages;
import org.ashlife.homework.classes.Mark;
import org.ashlife.homework.exercise.Comparison;
import org.ashlife.homework.exercise.ComparisonText;
import org.ashlife.homework.exercise.Review;
import org.ashlife.homework.programs.Report;
import org.ashlife.world.Cell;

/** The results of {@code grade} and {@code try}, as plain text for a person. */
public final class PlainReport {
    /** Of a larger grid, only so many rows and columns around one cell are shown. */
    private static final int SHOWN = 11;

    private static final int MOST_LINES = 40;
    private static final int MOST_COLUMNS = 240;

    private PlainReport() {}

    /** One student is told all; a class gets a table. */
    public static Content of(List<Mark> marks, int countFrom) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.of("student", "result", "mistake")
                .map(column -> Messages.get("grade." + column))
                .toList());
        marks.forEach(mark -> rows.add(List.of(mark.student(), mark.result().word(), mark.brief())));
        Optional<Review> only = marks.size() == 1 ? marks.get(0).review() : Optional.empty();
        return printable(Columns.aligned(rows, "") + "\n"
                + only.map(review -> review.summary() + "\n" + explanation(review, countFrom))
                        .orElse(Mark.totals(marks) + "\n"));
    }

    public static Content of(Report report, int countFrom) {
        var text = new StringBuilder(report.headline() + "\n");
        report.failure().ifPresent(failure -> {
            text.append(failure.trouble().isEmpty() ? "" : failure.trouble() + "\n");
            report.listings().forEach((title, listing) -> text.append(block(title, listing)));
            report.review()
                    .ifPresent(review -> text.append("\n" + review.summary() + "\n" + explanation(review, countFrom)));
            report.hint().ifPresent(hint -> text.append(hint + "\n"));
        });
        return printable(text.toString());
    }

    /** The wrong grid beside the right one, one cell explained, and the likely mistake. */
    public static String explanation(Review review, int countFrom) {
        Comparison shown = review.shown();
        Cell cell = shown.focus();
        return (shown.isRight()
                        ? ""
                        : "\n" + ComparisonText.of(shown, cell, SHOWN, countFrom) + "\n"
                                + shown.explain(cell, countFrom) + "\n")
                + review.finding().advice().stream()
                        .map(advice -> advice + "\n")
                        .collect(Collectors.joining());
    }

    private static String block(String title, String text) {
        String shown = Listings.cut(text, MOST_LINES, MOST_COLUMNS);
        return "\n" + title + ":\n" + shown.indent(2)
                + (shown.contains("…") ? "  " + Messages.get("try.cut") + "\n" : "");
    }

    /** A name or an output must not be able to steer the terminal. */
    private static Content printable(String text) {
        return Content.text(out -> out.write(text.replaceAll("[\\p{Cc}&&[^\n\t]]", "?")));
    }
}
