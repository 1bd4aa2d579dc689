package org.ashlife.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ashlife.base.Columns;
import org.ashlife.base.Content;
import org.ashlife.base.Messages;
import org.ashlife.base.Table;
import org.ashlife.homework.exercise.Comparison;
import org.ashlife.homework.history.Verdict;
import org.ashlife.homework.reports.PlainReport;

/** The results of {@code check}, for a spreadsheet or for a person. */
record CheckReport(List<Result> results) {
    /** A file with its verdict, or with why it could not be read. */
    record Result(Path file, Optional<Verdict> verdict, String trouble) {
        Optional<Verdict.Fault> fault() {
            return verdict.flatMap(Verdict::fault);
        }

        String word() {
            if (verdict.isEmpty()) {
                return "unreadable";
            }
            return fault().isPresent() ? "wrong" : verdict.get().loneBoard().isEmpty() ? "ok" : "unchecked";
        }

        int status() {
            return verdict.isEmpty() ? Cli.REFUSED : fault().isPresent() ? Cli.WRONG : Cli.DONE;
        }

        List<Object> fields(String word) {
            List<Object> fields = new ArrayList<>(List.of(file.toString()));
            fields.addAll(verdict.<List<Object>>map(all -> List.of(all.runs().size(), all.boards()))
                    .orElse(List.of("", "")));
            fields.add(word);
            fields.addAll(fault().map(Result::fieldsOf).orElse(List.of("", "", "", "", "")));
            return fields;
        }

        private static List<Object> fieldsOf(Verdict.Fault fault) {
            Comparison step = fault.review().shown();
            String cause = fault.review().finding().firstCode();
            return List.of(
                    fault.run(),
                    step.number(),
                    step.focus().y() + 1,
                    step.focus().x() + 1,
                    cause);
        }
    }

    Table table() {
        List<String> header =
                List.of("file", "runs", "boards", "verdict", "run", "generation", "row", "column", "cause");
        return new Table(
                header, results.stream().map(row -> row.fields(row.word())).toList());
    }

    /** One file is told all. Of several, the wrong ones are, and then all get a table. */
    Content forPeople() {
        return Content.text(out -> {
            for (Result result : results) {
                if (result.verdict.isPresent()
                        && (results.size() == 1 || result.fault().isPresent())) {
                    out.write(headline(result.file, result.verdict.get()) + "\n");
                    writeRuns(result.verdict.get(), out);
                }
            }
            if (results.size() != 1) {
                out.write((results.isEmpty() ? Messages.get("check.nothing") : summary()) + "\n");
            }
        });
    }

    private static String headline(Path file, Verdict verdict) {
        if (verdict.fault().isPresent()) {
            Verdict.Fault fault = verdict.fault().get();
            long generation = fault.review().shown().number();
            return Messages.get("check.wrong", file, generation, fault.run(), Long.toString(fault.line())) + "\n"
                    + fault.review().summary() + "\n" + PlainReport.explanation(fault.review(), 1);
        }
        Optional<String> lone = verdict.loneBoard().map(run -> Long.toString(run.line()));
        String key = !verdict.hasSteps() ? "check.noSteps" : lone.isPresent() ? "check.loneBoard" : "check.right";
        return Messages.get(key, file, verdict.boards(), verdict.runs().size(), lone.orElse(""));
    }

    /** A student who appends a mended run can see that the latest is right. */
    private static void writeRuns(Verdict verdict, Writer out) throws IOException {
        if (verdict.runs().size() > 1) {
            int number = 1;
            for (Verdict.RunSummary run : verdict.runs()) {
                String key = run.wrongFrom().isPresent()
                        ? "check.run.wrong"
                        : run.boards() > 1 ? "check.run.right" : "check.run.unchecked";
                long wrongFrom = run.wrongFrom().orElse(0);
                out.write(
                        "  " + Messages.get(key, number++, Long.toString(run.line()), run.boards(), wrongFrom) + "\n");
            }
            out.write(verdict.fault().isPresent() ? "\n" : "");
        }
    }

    private String summary() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(Messages.get("check.columns").split(",", -1)));
        for (Result result : results) {
            List<Object> fields = result.fields(Messages.get("check.verdict." + result.word()));
            rows.add(fields.stream().map(Object::toString).toList());
        }
        return Columns.aligned(rows, "") + "\n"
                + Messages.get("check.total", count("ok"), count("wrong"), count("unreadable"), count("unchecked"));
    }

    private long count(String word) {
        return results.stream().filter(result -> result.word().equals(word)).count();
    }
}
