package org.ashlife.ui.session;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ashlife.base.Messages;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.document.FormTab;
import org.ashlife.ui.document.Tab;
import org.ashlife.ui.services.Jobs;
import org.ashlife.ui.services.Notice;
import org.ashlife.ui.services.Services;
import org.ashlife.world.timeline.Run;

/**
 * One request to close tabs or to quit. The user can go on editing while it waits for an answer or a save, so after
 * each it looks at all the documents again. An answer gives up only the version that it was asked about.
 */
final class Closing {
    private final Services services;
    private final Tabs tabs;
    private final Predicate<Tab> chosen;
    private final boolean quitting;
    private final Runnable then;
    private final Map<Document<?>, Run<?>> givenUp = new HashMap<>();
    private final Map<FormTab, Object> formsGivenUp = new HashMap<>();
    private int failuresSeen;

    private Closing(Services services, Tabs tabs, Predicate<Tab> chosen, boolean quitting, Runnable then) {
        this.services = services;
        this.tabs = tabs;
        this.chosen = chosen;
        this.quitting = quitting;
        this.then = then;
    }

    static void close(Services services, Tabs tabs, List<Tab> chosen, Runnable then) {
        new Closing(services, tabs, chosen::contains, false, then).resume();
    }

    static void quit(Services services, Tabs tabs, Runnable then) {
        new Closing(services, tabs, tab -> true, true, then).resume();
    }

    /** Goes on from something that the user has just done. */
    private void resume() {
        failuresSeen = services.jobs().failedCommits();
        documents().forEach(Document::finishEditing);
        proceed();
    }

    private void proceed() {
        Optional<Document<?>> unsettled =
                documents().filter(document -> !document.isSettled()).findFirst();
        Optional<Jobs> saving =
                documents().map(Document::saves).filter(Jobs::isCommitting).findFirst();
        if (services.jobs().failedCommits() != failuresSeen) {
            // A file was not written after all. The user must see why, and can then ask again.
            tabs.all().stream()
                    .filter(tab ->
                            tab.notices().of(Notice.Tone.TROUBLE).getValue().isPresent())
                    .findFirst()
                    .ifPresent(tabs::select);
        } else if (unsettled.isPresent()) {
            unsettled.get().whenSettled(this::proceed);
        } else if (quitting && services.jobs().isCommitting()) {
            waitToQuit();
        } else if (saving.isPresent()) {
            saving.get().whenCommitted(this::proceed);
        } else {
            documents().filter(this::wouldLoseEdits).findFirst().ifPresentOrElse(this::ask, this::askAboutForms);
        }
    }

    private void askAboutForms() {
        for (Tab tab : tabs.all()) {
            if (chosen.test(tab)
                    && tab instanceof FormTab form
                    && form.isUnsaved()
                    && !form.version().equals(formsGivenUp.get(form))) {
                String key = quitting ? "quit" : "close";
                Object asked = form.version();
                tabs.select(form);
                form.notices()
                        .ask(
                                Messages.get(key + ".ask", tabs.label(form)),
                                Notice.answer(key + ".save", () -> form.save(this::resume)),
                                Notice.answer(key + ".discard", () -> {
                                    formsGivenUp.put(form, asked);
                                    resume();
                                }));
                return;
            }
        }
        then.run();
    }

    /** An export may take minutes, so the quit stays in sight, and dismissing it calls it off. */
    private void waitToQuit() {
        Notice waiting = Notice.question(Messages.get("quit.waiting"), Notice.answer("quit.stay", () -> {}));
        services.notices().tell(waiting);
        services.jobs().whenCommitted(() -> {
            if (services.notices().withdraw(waiting)) {
                proceed();
            }
        });
    }

    private Stream<Document<?>> documents() {
        return tabs.documents().stream().filter(chosen);
    }

    private boolean wouldLoseEdits(Document<?> document) {
        Run<?> version = givenUp.get(document);
        return document.isUnsaved() && (version == null || !version.isSameAs(document.version()));
    }

    private void ask(Document<?> document) {
        Run<?> asked = document.version();
        long more = documents().filter(this::wouldLoseEdits).count() - 1;
        String key = quitting ? "quit" : "close";
        String answers = more > 0 ? "close.several" : key;
        Consumer<Run<?>> giveUp = version -> {
            givenUp.put(document, version);
            resume();
        };
        tabs.select(document);
        document.playback().pause();
        String others = more > 0 ? " " + Messages.get("close.more", more) : "";
        document.notices()
                .ask(
                        Messages.get(key + ".ask", tabs.label(document)) + others,
                        Notice.answer(answers + ".save", () -> Saver.save(document, giveUp)),
                        Notice.answer(answers + ".discard", () -> giveUp.accept(asked)));
    }
}
