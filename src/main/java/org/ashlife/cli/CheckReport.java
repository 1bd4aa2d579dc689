package org.ashlife.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.ashlife.base.Columns;
import org.ashlife.base.Content;
import org.ashlife.base.Messages;
import org.ashlife.base.Table;
import org.ashlife.cli.CheckCommand.Result;
import org.ashlife.homework.history.Verdict;
import org.ashlife.homework.reports.PlainReport;
import org.ashlife.world.Cell;

/** The results of {@code check}, for a spreadsheet or for a person. */
final class CheckReport {

    private CheckReport() {}

    static Table table(List<Result> results) {
        return new Table(
                List.of("file", "runs", "boards", "verdict", "run", "generation", "row", "column", "cause"),
                results.stream().map(result -> fields(result, result.word())).toList());
    }

    private static List<Object> fields(Result result, String word) {
        List<Object> fields = new ArrayList<>(List.of(result.file().toString(), "", "", word, "", "", "", "", ""));
        result.verdict()
                .ifPresent(verdict -> Collections.copy(
                        fields.subList(1, 3), List.of(verdict.runs().size(), verdict.boards())));
        result.fault().ifPresent(fault -> {
            Cell cell = fault.review().shown().focus();
            Collections.copy(
                    fields.subList(4, 9),
                    List.of(
                            fault.run(),
                            fault.review().shown().number(),
                            cell.y() + 1,
                            cell.x() + 1,
                            fault.review().finding().firstCode()));
        });
        return fields;
    }

    static Content forPeople(List<Result> results) {
        return Content.text(out -> {
            for (Result result : results) {
                if (result.fault().isPresent()) {
                    out.write(explanation(result.file(), result.fault().get()));
                } else if (results.size() == 1 && result.verdict().isPresent()) {
                    Verdict verdict = result.verdict().get();
                    out.write(Messages.get(
                                    !verdict.hasSteps()
                                            ? "check.noSteps"
                                            : verdict.loneBoard().isPresent() ? "check.loneBoard" : "check.right",
                                    result.file(),
                                    verdict.boards(),
                                    verdict.runs().size(),
                                    Long.toString(verdict.loneBoard()
                                            .map(Verdict.RunSummary::line)
                                            .orElse(0L)))
                            + "\n");
                }
                if (results.size() == 1 || result.fault().isPresent()) {
                    writeRuns(result.verdict().map(Verdict::runs).orElse(List.of()), out);
                }
            }
            if (results.size() != 1) {
                out.write(results.isEmpty() ? Messages.get("check.nothing") + "\n" : summary(results));
            }
        });
    }

    /** A student who appends a mended run can see that the latest is right. */
    private static void writeRuns(List<Verdict.RunSummary> runs, Writer out) throws IOException {
        for (int i = 0; i < runs.size() && runs.size() > 1; i++) {
            Verdict.RunSummary run = runs.get(i);
            String key = run.wrongFrom().isPresent()
                    ? "check.run.wrong"
                    : run.boards() > 1 ? "check.run.right" : "check.run.unchecked";
            out.write("  "
                    + Messages.get(
                            key,
                            i + 1,
                            Long.toString(run.line()),
                            run.boards(),
                            run.wrongFrom().orElse(0))
                    + (i == runs.size() - 1
                                    && runs.stream()
                                            .anyMatch(any -> any.wrongFrom().isPresent())
                            ? "\n\n"
                            : "\n"));
        }
    }

    private static String summary(List<Result> results) {
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of(Messages.get("check.columns").split(",", -1))));
        results.forEach(result -> rows.add(fields(result, Messages.get("check.verdict." + result.word())).stream()
                .map(Object::toString)
                .toList()));
        Map<String, Long> counts = results.stream().collect(Collectors.groupingBy(Result::word, Collectors.counting()));
        return Columns.aligned(rows, "") + "\n"
                + Messages.get(
                        "check.total",
                        counts.getOrDefault("ok", 0L),
                        counts.getOrDefault("wrong", 0L),
                        counts.getOrDefault("unreadable", 0L),
                        counts.getOrDefault("unchecked", 0L))
                + "\n";
    }

    private static String explanation(Path file, Verdict.Fault fault) {
        return Messages.get(
                        "check.wrong", file, fault.review().shown().number(), fault.run(), Long.toString(fault.line()))
                + "\n" + PlainReport.explanation(fault.review(), 1) + "\n";
    }
}
