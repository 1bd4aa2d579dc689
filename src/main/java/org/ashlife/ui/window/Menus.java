package org.ashlife.ui.window;

import static java.util.Objects.requireNonNull;
import static org.ashlife.ui.controls.MenuItems.addGroup;
import static org.ashlife.ui.controls.MenuItems.choices;
import static org.ashlife.ui.controls.MenuItems.item;
import static org.ashlife.ui.controls.MenuItems.menu;
import static org.ashlife.ui.controls.MenuItems.ticked;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.ashlife.base.Messages;
import org.ashlife.ui.controls.Cards;
import org.ashlife.ui.controls.MenuCommand;
import org.ashlife.ui.controls.MenuItems;
import org.ashlife.ui.controls.MenuOption;
import org.ashlife.ui.controls.Shortcut;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.document.Tab;
import org.ashlife.ui.services.Settings;
import org.ashlife.ui.session.DocumentType;
import org.ashlife.ui.session.Opener;
import org.ashlife.ui.session.Session;
import org.ashlife.ui.workspace.Action;
import org.ashlife.ui.workspace.Subject;
import org.ashlife.ui.workspace.TabView;
import org.kordamp.ikonli.feather.Feather;

/** The menu bar. */
final class Menus extends MenuBar {
    private final Session session;
    private final List<Subject> subjects;
    private final TabViews views;
    private final Map<Action, MenuItem> items = new EnumMap<>(Action.class);
    private final CheckMenuItem follow = new CheckMenuItem(Messages.get("menu.follow"));
    /** Every command that has a shortcut, for the help. */
    private final List<MenuCommand> keyed = new ArrayList<>();

    private final MenuItem closeOthers;
    private final MenuItem reload;
    private final MenuItem present;
    private final Presenter presenter;

    Menus(Session session, List<Subject> subjects, TabViews views, Presenter presenter) {
        this.session = session;
        this.presenter = presenter;
        this.subjects = subjects;
        this.views = views;
        closeOthers = item(command("action.close_others", Feather.X_CIRCLE, "", onTab(session::closeOthers)));
        reload = item(command(
                "action.reload", Feather.REFRESH_CW, "", () -> document().ifPresent(session::reload)));
        present = withShortcut(command("present.start", Feather.MONITOR, "F11", presenter::toggle));
        getMenus()
                .addAll(
                        file(),
                        edit(),
                        menu(
                                "menu.simulation",
                                group(Action.PLAY, Action.STEP, Action.BACK, Action.RESET, Action.GO_TO),
                                group(Action.STEP_SIZE, Action.FASTER, Action.SLOWER)),
                        view(),
                        menu(
                                "menu.help",
                                group(
                                        command(
                                                "action.rules",
                                                Feather.BOOK_OPEN,
                                                "F1",
                                                onCards(cards -> Help.rules(
                                                        cards, session.opener().types()))),
                                        command(
                                                "action.shortcuts",
                                                Feather.COMMAND,
                                                "",
                                                onCards(cards -> Help.shortcuts(cards, keyed))),
                                        command("action.about", Feather.INFO, "", onCards(Help::about)))));
    }

    void pulse() {
        Optional<TabView> front = views.front();
        items.forEach((action, item) ->
                item.setDisable(front.filter(view -> view.can(action)).isEmpty()));
        reload.setDisable(document().flatMap(Tab::file).isEmpty());
        present.setDisable(!presenter.isPossible() && !presenter.isOn());
        follow.setDisable(document().isEmpty());
        follow.setSelected(
                document().filter(document -> document.viewport().isFollowing()).isPresent());
        closeOthers.setDisable(session.tabs().all().size() < 2);
    }

    /** The entries of the button that makes a new tab. Their shortcuts are left to the File menu. */
    List<MenuItem> newItems() {
        return Stream.concat(makers().map(MenuItems::item), Stream.of(new SeparatorMenuItem(), examples()))
                .toList();
    }

    private Stream<MenuCommand> makers() {
        return subjects.stream()
                .flatMap(subject -> subject
                        .makers(
                                session,
                                form -> onCards(cards -> cards.show(form)).run())
                        .stream());
    }

    private Menu examples() {
        var examples = new Menu(Messages.get("menu.examples"));
        for (DocumentType type : session.opener().types()) {
            addGroup(
                    examples,
                    type.examples().stream()
                            .map(name -> item(
                                    Opener.title(name), () -> session.opener().openExample(type, name)))
                            .toList());
        }
        subjects.forEach(subject -> addGroup(
                examples,
                subject.examples(session).stream()
                        .map(example -> item(Messages.get(example.key()), example.action()))
                        .toList()));
        return examples;
    }

    private Menu file() {
        Opener opener = session.opener();
        var recent = new Menu(Messages.get("menu.recent"));

        List<MenuItem> opening = new ArrayList<>(group(
                command("action.open", Feather.FOLDER, "Shortcut+O", opener::ask),
                command("action.open_clipboard", Feather.CLIPBOARD, "Shortcut+Shift+O", opener::openClipboard)));
        opening.add(0, menu("menu.new", group(makers().toArray(MenuCommand[]::new))));
        opening.addAll(List.of(recent, examples(), reload));
        Menu file = menu(
                "menu.file",
                opening,
                group(subjects.stream()
                        .flatMap(subject ->
                                subject.commands(session, () -> views.front().map(TabView::cards)).stream())
                        .toArray(MenuCommand[]::new)),
                group(Action.SAVE, Action.SAVE_AS, Action.SAVE_FRAME),
                group(Action.EXPORT_PICTURE, Action.EXPORT_GRAPH),
                List.of(
                        withShortcut(command("action.close", Feather.X, "Shortcut+W", onTab(session::close))),
                        closeOthers,
                        withShortcut(command("action.quit", Feather.LOG_OUT, "Shortcut+Q", session::quit))));
        insertOwn(file, itemOf(Action.EXPORT_PICTURE), TabView::fileCommands, MenuItems::item);
        file.setOnShowing(event -> {
            recent.getItems()
                    .setAll(session.services().settings().recent().stream()
                            .map(path -> item(path.toString(), () -> opener.open(List.of(path))))
                            .toList());
            recent.setDisable(recent.getItems().isEmpty());
            document()
                    .ifPresent(document -> requireNonNull(items.get(Action.SAVE_FRAME))
                            .setText(Messages.get(document.ticks().key() + ".save")));
        });
        return file;
    }

    private Menu edit() {
        Menu menu = menu(
                "menu.edit",
                group(Action.UNDO, Action.REDO),
                group(Action.CUT, Action.COPY, Action.PASTE, Action.DELETE),
                List.of(
                        menu("menu.copyAsText", group(Action.COPY_DIGITS, Action.COPY_SIGNS, Action.COPY_CODE)),
                        itemOf(Action.COPY_PICTURE)),
                List.of(itemOf(Action.SELECT_ALL), itemOf(Action.DESELECT), selection()),
                group(Action.RANDOM, Action.SYMMETRY, Action.RESIZE, Action.CLEAR));
        insertOwn(menu, itemOf(Action.RANDOM), TabView::editCommands, MenuItems::item);
        return menu;
    }

    private Menu selection() {
        return menu(
                "menu.selection",
                group(Action.TURN_RIGHT, Action.TURN_LEFT, Action.FLIP_X, Action.FLIP_Y, Action.ADVANCE),
                group(Action.SHRINK, Action.CLEAR_OUTSIDE, Action.INVERT),
                group(Action.COLLIDE, Action.PASTE_MODE));
    }

    private Menu view() {
        Settings settings = session.services().settings();
        Menu countFrom = choices("menu.countFrom", settings.countFrom(), 0, 1);
        follow.setOnAction(event -> document()
                .map(Document::viewport)
                .ifPresent(viewport -> viewport.setFollowing(!viewport.isFollowing())));
        Menu menu = menu(
                "menu.view",
                group(Action.ZOOM_IN, Action.ZOOM_OUT, Action.FIT, Action.GO_TO_POSITION),
                List.of(present),
                List.of(
                        follow,
                        ticked(new MenuOption("menu.gridLines", settings.gridLines())),
                        ticked(new MenuOption("menu.rulers", settings.rulers())),
                        countFrom),
                List.of(
                        choices("menu.theme", settings.appearance(), Settings.SYSTEM, "light", "dark"),
                        choices("menu.language", settings.language(), Settings.SYSTEM, "en", "pt")),
                group(
                        command(
                                "action.next_tab",
                                Feather.ARROW_RIGHT,
                                "Shortcut+Page Down",
                                () -> presenter.cycleTabs(1)),
                        command(
                                "action.previous_tab",
                                Feather.ARROW_LEFT,
                                "Shortcut+Page Up",
                                () -> presenter.cycleTabs(-1))));
        insertOwn(menu, countFrom, TabView::viewOptions, MenuItems::ticked);
        return menu;
    }

    /** Each time that the menu opens, puts the entries of the tab in front before one of its own. */
    private <T> void insertOwn(
            Menu menu, MenuItem before, Function<TabView, List<T>> entries, Function<T, MenuItem> item) {
        List<MenuItem> inserted = new ArrayList<>();
        menu.addEventHandler(Menu.ON_SHOWING, event -> {
            if (event.getTarget().equals(menu)) {
                menu.getItems().removeAll(inserted);
                inserted.clear();
                views.front().map(entries).orElse(List.of()).stream().map(item).forEach(inserted::add);
                menu.getItems().addAll(menu.getItems().indexOf(before), inserted);
            }
        });
    }

    private List<MenuItem> group(Action... actions) {
        return Stream.of(actions).map(this::itemOf).toList();
    }

    private MenuItem itemOf(Action action) {
        return items.computeIfAbsent(
                action,
                unused -> withShortcut(new MenuCommand(
                        action.key(),
                        action.icon,
                        action.shortcut,
                        () -> views.front().ifPresent(view -> view.run(action)))));
    }

    private List<MenuItem> group(MenuCommand... commands) {
        return Stream.of(commands).map(this::withShortcut).toList();
    }

    private MenuItem withShortcut(MenuCommand command) {
        MenuItem item = item(command);
        command.shortcut().accelerator().ifPresent(keys -> {
            item.setAccelerator(keys);
            keyed.add(command);
        });
        return item;
    }

    private static MenuCommand command(String key, Feather icon, String keys, Runnable action) {
        return new MenuCommand(key, icon, new Shortcut(keys), action);
    }

    private Runnable onTab(Consumer<Tab> action) {
        return () -> session.tabs().current().getValue().ifPresent(action);
    }

    private Runnable onCards(Consumer<Cards> action) {
        return () -> views.front().map(TabView::cards).ifPresent(action);
    }

    private Optional<Document<?>> document() {
        return session.tabs().current().getValue().orElse(null) instanceof Document<?> document
                ? Optional.of(document)
                : Optional.empty();
    }
}
