package org.ashlife.ui.homework;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.ashlife.base.Archive;
import org.ashlife.ui.controls.Cards;
import org.ashlife.ui.controls.MenuCommand;
import org.ashlife.ui.document.Neighbours;
import org.ashlife.ui.document.Tab;
import org.ashlife.ui.services.Services;
import org.ashlife.ui.session.DocumentType;
import org.ashlife.ui.session.Opener;
import org.ashlife.ui.session.Session;
import org.ashlife.ui.workspace.Easel;
import org.ashlife.ui.workspace.Subject;
import org.ashlife.ui.workspace.TabView;
import org.kordamp.ikonli.feather.Feather;

/** The classroom in the window. Its tabs are not documents: nothing in them is edited or saved. */
public final class HomeworkSubject implements Subject {
    @Override
    public List<DocumentType> types() {
        return List.of();
    }

    @Override
    public Optional<Tab> tabFor(Path place, Services services, Neighbours neighbours) {
        return ClassTab.isClass(place) && !Archive.holdsOnePattern(place) && !Archive.holdsOnlyAScript(place)
                ? Optional.of(new ClassTab(services, neighbours, place))
                : Optional.empty();
    }

    @Override
    public List<MenuCommand> commands(Session session, Supplier<Optional<Cards>> cards) {
        Runnable check = () ->
                cards.get().ifPresent(front -> front.show(homework(session).card(front::close)));
        Runnable test = () -> session.opener().add(new TrialTab(session.services(), session.opener()));
        return List.of(
                new MenuCommand("class.check", Feather.CHECK_SQUARE, check),
                new MenuCommand("trial.open", Feather.TERMINAL, test));
    }

    @Override
    public List<MenuCommand> examples(Session session) {
        return List.of(new MenuCommand("example.class", Feather.USERS, homework(session)::openSample));
    }

    @Override
    public Optional<TabView> view(Tab tab, Opener opener, Easel easel) {
        return tab instanceof ClassTab marked
                ? Optional.of(new ClassView(marked, opener, easel))
                : tab instanceof TrialTab trial ? Optional.of(new TrialView(trial, easel)) : Optional.empty();
    }

    private static Homework homework(Session session) {
        return new Homework(session.services(), session.opener());
    }
}
