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
        lifetime.watch(
                () -> {
                    Optional<Notice> question = tab.question().getValue();
                    HBox buttons = Controls.row();
                    question.ifPresent(asked -> buttons.getChildren().addAll(NoticeBar.answers(asked, tab::answer)));
                    buttons.getChildren().add(Controls.button("form.cancel", cancel));
                    middle.getChildren()
                            .setAll(
                                    Controls.prose(
                                            question.map(asked -> asked.text().get())
                                                    .orElseGet(() -> Messages.get("open.reading", tab.name()))),
                                    buttons);
                    if (question.isEmpty()) {
                        middle.getChildren().add(1, Controls.styled(new ProgressBar(), Styles.SMALL));
                    }
                    takeFocus();
                },
                tab.question());
    }

    @Override
    public void pulse() {}

    /** Not Cancel, which a key meant for the document would press. */
    @Override
    protected Node home() {
        return Objects.requireNonNullElse(middle.lookup(".accent"), middle);
    }
}
