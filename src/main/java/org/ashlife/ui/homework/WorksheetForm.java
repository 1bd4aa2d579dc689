package org.ashlife.ui.homework;

import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import javafx.scene.control.TextField;
import org.ashlife.base.Messages;
import org.ashlife.homework.reports.Worksheet;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.Form;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.session.Exports;

/** Asks what a worksheet should hold, and writes it. */
public final class WorksheetForm {
    private WorksheetForm() {}

    /** {@code sheet} makes it for a number of steps, off the FX thread. */
    public static Form of(Document<?> document, String stepsKey, IntFunction<Worksheet> sheet) {
        var form = new Form("worksheet.make");
        TextField title = form.text("worksheet.heading", Messages.get("worksheet.title"));
        LongSupplier steps = form.number(stepsKey, 3);
        form.add(Controls.prose(Messages.get("worksheet.print"), "muted"));
        int countFrom = document.settings().countFrom().get();
        return form.onSubmit("export.save", () -> {
            int count = (int) Math.min(steps.getAsLong(), Integer.MAX_VALUE);
            String heading = title.getText();
            Worksheet.check(document.look().content(), count);
            Exports.write(
                    document,
                    Exports.fileName(document, "html"),
                    job -> sheet.apply(count).page(heading, countFrom));
        });
    }
}
