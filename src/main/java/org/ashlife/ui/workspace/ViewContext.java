package org.ashlife.ui.workspace;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import org.ashlife.base.Refusal;
import org.ashlife.ui.controls.Cards;
import org.ashlife.ui.controls.Form;
import org.ashlife.ui.controls.MenuCommand;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.services.Lifetime;
import org.ashlife.ui.session.Opener;
import org.ashlife.world.Theme;
import org.kordamp.ikonli.feather.Feather;

/**
 * What the views of one document share.
 *
 * @param focus gives the keyboard to the control with that id
 */
public record ViewContext<S>(
        Document<S> document,
        DocumentViews<S> views,
        Surface surface,
        Lifetime lifetime,
        Cards cards,
        Opener opener,
        Consumer<String> focus) {
    /** Runs an update now, and whenever any of the values changes. */
    public void watch(Runnable update, ObservableValue<?>... values) {
        lifetime.watch(update, values);
    }

    public ObservableValue<Theme> theme() {
        return document.settings().theme();
    }

    public void focusCanvas() {
        focus.accept(WorldView.ID);
    }

    /** A command that shows a form, or says why there can be none. */
    public MenuCommand asking(String key, Feather icon, Supplier<Form> form) {
        return new MenuCommand(key, icon, () -> {
            try {
                cards.show(form);
            } catch (Refusal refusal) {
                document.notices().report(refusal);
            }
        });
    }
}
