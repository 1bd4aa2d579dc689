package org.ashlife.ui.window;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.layout.StackPane;
import org.ashlife.ui.document.Tab;
import org.ashlife.ui.session.PendingTab;
import org.ashlife.ui.session.Session;
import org.ashlife.ui.workspace.Easel;
import org.ashlife.ui.workspace.PendingView;
import org.ashlife.ui.workspace.Subject;
import org.ashlife.ui.workspace.TabView;
import org.ashlife.ui.workspace.Workspace;

/** The view of the tab in front. A view is built when its tab is first shown, and kept until the tab is closed. */
final class TabViews extends StackPane {
    /** A document that is read sooner than this many nanoseconds appears with no flash before it. */
    private static final long PATIENCE = 300_000_000;

    private final Session session;
    private final List<Subject> subjects;
    private final Easel easel = new Easel();
    private final Map<Tab, TabView> views = new HashMap<>();
    private Optional<Tab> shown = Optional.empty();
    private long chosenAt;

    TabViews(Session session, List<Subject> subjects) {
        this.session = session;
        this.subjects = subjects;
        setMinSize(0, 0);
        session.tabs().current().subscribe((old, tab) -> {
            chosenAt = System.nanoTime();
            update();
        });
    }

    /** The view that commands go to. */
    Optional<TabView> front() {
        return shown.filter(tab -> shown.equals(session.tabs().front())).map(views::get);
    }

    /** The view in front, if it shows a document. */
    Optional<Workspace<?>> workspace() {
        return front().orElse(null) instanceof Workspace<?> workspace ? Optional.of(workspace) : Optional.empty();
    }

    void pulse() {
        update();
        front().ifPresent(TabView::pulse);
    }

    /** Builds every view again, as another language needs. */
    void rebuild() {
        discard(tab -> true);
        shown = Optional.empty();
        update();
    }

    private void update() {
        Optional<Tab> current = session.tabs().front();
        boolean tooSoon = current.orElse(null) instanceof PendingTab && System.nanoTime() - chosenAt < PATIENCE;

        setMouseTransparent(tooSoon);
        if (!current.equals(shown) && !tooSoon) {
            shown = current;
            Optional<TabView> view = current.map(tab -> views.computeIfAbsent(tab, this::build));
            getChildren().setAll(view.stream().toList());
            front().ifPresent(TabView::takeFocus);
        } else if (tooSoon) {
            // Keys must not reach the document that is on its way out.
            requestFocus();
        } else if (isFocused()) {
            front().ifPresent(TabView::takeFocus);
        }
        discard(Tab::isClosed);
    }

    private TabView build(Tab tab) {
        return tab instanceof PendingTab pending
                ? new PendingView(pending, () -> session.close(tab))
                : subjects.stream()
                        .flatMap(subject -> subject.view(tab, session.opener(), easel).stream())
                        .findFirst()
                        .orElseThrow();
    }

    private void discard(Predicate<Tab> unwanted) {
        views.keySet().stream()
                .filter(unwanted)
                .toList()
                .forEach(tab -> requireNonNull(views.remove(tab)).dispose());
    }
}
