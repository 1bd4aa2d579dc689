package org.ashlife.ui.workspace;

import atlantafx.base.theme.Styles;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.FadeTransition;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.services.Lifetime;
import org.ashlife.ui.services.Notice;
import org.ashlife.ui.services.Notices;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows the notices of a tab and of the window: of each tone, only the newest. */
final class NoticeBar extends VBox {
    private static final Duration FADE = Duration.millis(300);

    private final StackPane trouble = new StackPane();
    private final StackPane hint = new StackPane();
    private final StackPane question = new StackPane();
    private final Label news = Controls.prose("", "news");
    private final FadeTransition fading = new FadeTransition(FADE, news);
    private final Runnable returnFocus;

    private record Told(Notices by, Notice notice) {}

    NoticeBar(Lifetime lifetime, List<Notices> sources, Runnable returnFocus) {
        this.returnFocus = returnFocus;
        setId("notices");
        setMinHeight(USE_PREF_SIZE);
        // A question keeps its place under the pointer, whatever else comes.
        getChildren().addAll(question, trouble, hint);
        news.setMouseTransparent(true);
        news.setOpacity(0);
        StackPane.setAlignment(news, Pos.TOP_CENTER);
        follow(lifetime, sources, Notice.Tone.NEWS, this::showNews);
        follow(lifetime, sources, Notice.Tone.HINT, told -> show(hint, told));
        follow(lifetime, sources, Notice.Tone.TROUBLE, told -> show(trouble, told));
        follow(lifetime, sources, Notice.Tone.QUESTION, told -> {
            show(question, told);
            firstAnswer().ifPresent(Node::requestFocus);
        });
    }

    /** News floats apart from the bar, and clicks go through it. */
    Node news() {
        return news;
    }

    Optional<Node> firstAnswer() {
        return Optional.ofNullable(question.lookup(".accent"));
    }

    static List<Button> answers(Notice notice, Consumer<Notice.Answer> choose) {
        List<Button> buttons = new ArrayList<>();
        for (Notice.Answer answer : notice.answers()) {
            Button button = Controls.rigid(new Button(answer.label()));
            button.setOnAction(event -> choose.accept(answer));
            buttons.add(Controls.styled(button, buttons.isEmpty() ? Styles.ACCENT : "other"));
        }
        return buttons;
    }

    private static void follow(
            Lifetime lifetime, List<Notices> sources, Notice.Tone tone, Consumer<Optional<Told>> show) {
        Deque<Told> newestFirst = new ArrayDeque<>();
        for (Notices source : sources) {
            lifetime.watch(
                    () -> {
                        newestFirst.removeIf(told -> told.by.equals(source));
                        source.of(tone).getValue().ifPresent(notice -> newestFirst.push(new Told(source, notice)));
                        show.accept(Optional.ofNullable(newestFirst.peek()));
                    },
                    source.of(tone));
        }
    }

    private void showNews(Optional<Told> told) {
        fading.stop();
        if (told.isPresent()) {
            news.setText(told.get().notice.text().get());
            news.setOpacity(1);
        } else {
            fading.setToValue(0);
            fading.play();
        }
    }

    private void show(StackPane place, Optional<Told> told) {
        boolean hadFocus = place.isFocusWithin();
        place.getChildren().setAll(told.map(this::row).stream().toList());
        if (hadFocus) {
            returnFocus.run();
        }
    }

    private Node row(Told told) {
        Notice notice = told.notice;
        Runnable dismiss = () -> told.by.dismiss(notice.tone());
        Label text = Controls.growing(Controls.prose(notice.text().get(), "notice-text"));
        text.setMaxWidth(Double.MAX_VALUE);
        Feather icon = switch (notice.tone()) {
            case QUESTION -> Feather.HELP_CIRCLE;
            case TROUBLE -> Feather.ALERT_TRIANGLE;
            case HINT, NEWS -> Feather.INFO;
        };
        String tone = notice.tone().name().toLowerCase(Locale.ROOT);
        HBox row = Controls.styled(Controls.row(new FontIcon(icon), text), "notice", tone);
        answers(notice, answer -> told.by.answer(notice, answer))
                .forEach(button -> row.getChildren().add(Controls.styled(button, Styles.SMALL)));
        row.getChildren()
                .add(Controls.icon(notice.answers().isEmpty() ? "card.close" : "form.cancel", Feather.X, dismiss));
        row.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                dismiss.run();
            }
        });
        // A held arrow that was moving a selection must not carry the focus on to an answer that drops something.
        row.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode().isArrowKey()) {
                event.consume();
            }
        });
        return row;
    }
}
