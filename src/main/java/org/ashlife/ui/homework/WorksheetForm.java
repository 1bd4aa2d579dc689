package org.ashlife.ui.homework;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.homework.reports.Worksheet;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.Form;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.services.FilePicker;
import org.ashlife.ui.session.Exports;

/** Asks what a worksheet should hold, and writes it. */
public final class WorksheetForm {
    private WorksheetForm() {}

    /** {@code sheet} makes it for a number of steps, off the FX thread. */
    public static Form of(Document<?> document, String stepsKey, IntFunction<Worksheet> sheet) {
        var form = new Form("worksheet.make");
        TextField title = form.text("worksheet.heading", Messages.get("worksheet.title"));
        LongSupplier steps = form.number(stepsKey, 3);
        CheckBox apart = form.add(Controls.named(new CheckBox(Messages.get("worksheet.apart")), "worksheet.apart"));
        form.add(Controls.prose(Messages.get("worksheet.print"), "muted"));
        int countFrom = document.settings().countFrom().get();
        return form.onSubmit("export.save", () -> {
            int count = (int) Math.min(steps.getAsLong(), Integer.MAX_VALUE);
            String heading = title.getText();
            Worksheet.check(document.look().content(), count);
            Worksheet.Part part = apart.isSelected() ? Worksheet.Part.QUESTIONS : Worksheet.Part.BOTH;
            Exports.ask(document, Exports.fileName(document, "html")).ifPresent(file -> {
                Exports.write(
                        document,
                        document.openFiles(),
                        file,
                        job -> sheet.apply(count).page(heading, countFrom, part));
                String name = FilePicker.baseName(String.valueOf(file.getFileName()))
                        + Messages.get("worksheet.answersSuffix") + ".html";
                Optional.of(name)
                        .filter(any -> apart.isSelected())
                        .flatMap(any -> document.services()
                                .picker()
                                .toSave(Optional.ofNullable(file.getParent()), name, List.of("html")))
                        .ifPresent(answers -> Exports.write(document, document.openFiles(), answers, job -> {
                            if (answers.equals(file)) {
                                throw Refusal.of("worksheet.sameFile");
                            }
                            return sheet.apply(count).page(heading, countFrom, Worksheet.Part.ANSWERS);
                        }));
            });
        });
    }
}
