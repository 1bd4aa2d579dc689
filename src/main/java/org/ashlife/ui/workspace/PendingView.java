package org.ashlife.ui.workspace;

import atlantafx.base.theme.Styles;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.ashlife.base.Messages;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.services.Notice;
import org.ashlife.ui.session.PendingTab;

/** A tab whose document is still being read: a way to cancel that, or the question that holds it up. */
public final class PendingView extends TabView {
    private final VBox middle = Controls.styled(new VBox(), "pending");

    public PendingView(PendingTab tab, Runnable cancel) {
        super(tab);
        setCenter(overlaid(middle));
        lifetime.watch(() -> show(tab, cancel), tab.question());
    }

    private void show(PendingTab tab, Runnable cancel) {
        HBox buttons = Controls.row(Controls.button("form.cancel", cancel));
        Optional<Notice> question = tab.question().getValue();
        if (question.isPresent()) {
            buttons.getChildren().addAll(0, NoticeBar.answers(question.get(), tab::answer));
            middle.getChildren().setAll(Controls.prose(question.get().text().get()), buttons);
        } else {
            Node reading = Controls.prose(Messages.get("open.reading", tab.name()));
            middle.getChildren().setAll(reading, Controls.styled(new ProgressBar(), Styles.SMALL), buttons);
        }
        takeFocus();
    }

    /** Not Cancel, which a key meant for the document would press. */
    @Override
    protected Node home() {
        return Objects.requireNonNullElse(middle.lookup(".accent"), middle);
    }
}
