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
import org.ashlife.homework.exercise.Finding;
import org.ashlife.homework.exercise.Listing;
import org.ashlife.homework.exercise.Review;
import org.ashlife.homework.marking.Grade;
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
    public static Content of(List<Grade> grades, int countFrom) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.of("student", "result", "score", "mistake")
                .map(column -> Messages.get("grade." + column))
                .toList());
        for (Grade grade : grades) {
            Mark mark = grade.mark();
            rows.add(List.of(
                    mark.student().label(),
                    mark.result().word(),
                    grade.score().map(Messages::number).orElse(""),
                    mark.brief()));
        }
        List<Mark> marks = grades.stream().map(Grade::mark).toList();
        Optional<Mark> only = marks.stream()
                .findFirst()
                .filter(mark -> marks.size() == 1
                        && (mark.review().isPresent() || mark.testing().isPresent()));
        return printable(Columns.aligned(rows, "") + "\n"
                + only.map(mark -> mark.summary() + "\n"
                                + blocks(mark.testing()
                                        .map(Mark.Testing::listings)
                                        .orElse(List.of())) + explanation(mark.review(), mark.finding(), countFrom))
                        .orElse(Mark.totals(marks) + "\n"));
    }

    public static Content of(Report report, int countFrom) {
        String summary = report.summary().isEmpty() ? "" : "\n" + report.summary() + "\n";
        return printable(report.headline() + "\n" + blocks(report.listings()) + summary
                + explanation(report.review(), report.finding(), countFrom));
    }

    private static String explanation(Optional<Review> review, Finding finding, int countFrom) {
        return review.map(shown -> explanation(shown, countFrom)).orElseGet(() -> advice(finding));
    }

    private static String advice(Finding finding) {
        return finding.advice().stream().map(advice -> advice + "\n").collect(Collectors.joining());
    }

    private static String blocks(List<Listing> listings) {
        return listings.stream()
                .map(listing -> block(listing.title().toString(), listing.text()))
                .collect(Collectors.joining());
    }

    /** The wrong grid beside the right one, one cell explained, and the likely mistake. */
    public static String explanation(Review review, int countFrom) {
        Comparison shown = review.shown();
        Cell cell = shown.focus();
        return (shown.isRight()
                        ? ""
                        : "\n" + ComparisonText.of(shown, cell, SHOWN, countFrom) + "\n"
                                + shown.explain(cell, countFrom) + "\n")
                + advice(review.finding());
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
