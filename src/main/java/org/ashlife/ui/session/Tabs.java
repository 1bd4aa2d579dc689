package org.ashlife.ui.session;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.document.Tab;

/** The open tabs in their order, and which is in front. */
public final class Tabs {
    private final ObservableList<Tab> all = FXCollections.observableArrayList();
    private final ObservableList<Tab> readOnly = FXCollections.unmodifiableObservableList(all);
    private final ObjectProperty<Optional<Tab>> current = new SimpleObjectProperty<>(Optional.empty());

    /** The same tabs, those seen last at the end. Closing a tab goes back to the one before. */
    private final List<Tab> seen = new ArrayList<>();

    Tabs() {}

    public ObservableList<Tab> all() {
        return readOnly;
    }

    public ObservableValue<Optional<Tab>> current() {
        return current;
    }

    public Optional<Tab> front() {
        return current.get();
    }

    public List<Document<?>> documents() {
        return all.stream()
                .filter(Document.class::isInstance)
                .<Document<?>>map(tab -> (Document<?>) tab)
                .toList();
    }

    public void select(Tab tab) {
        if (seen.remove(tab)) {
            seen.add(tab);
            showLastSeen();
        }
    }

    public void cycle(int by, Predicate<Tab> among) {
        List<Tab> some = all.stream().filter(among).toList();
        current.get()
                .filter(some::contains)
                .ifPresent(tab -> select(some.get(Math.floorMod(some.indexOf(tab) + by, some.size()))));
    }

    /** What to call each tab. Those of one name are told apart by folder, or else by number. */
    public List<String> labels() {
        return all.stream().map(this::label).toList();
    }

    String label(Tab tab) {
        Map<Boolean, List<Tab>> namesakes = all.stream()
                .filter(other -> other.name().equals(tab.name()))
                .collect(Collectors.partitioningBy(other -> other.folder().equals(tab.folder())));
        int number = requireNonNull(namesakes.get(true)).indexOf(tab) + 1;
        List<Tab> elsewhere = requireNonNull(namesakes.get(false));
        return tab.name()
                + (number > 1 ? " " + number : "")
                + tab.folder()
                        .filter(unused -> !elsewhere.isEmpty())
                        .map(folder -> " · " + telling(folder, elsewhere))
                        .orElse("");
    }

    /** The shortest ending of a folder's path that no other tab's folder has. */
    private static Path telling(Path folder, List<Tab> others) {
        return IntStream.iterate(folder.getNameCount() - 1, first -> first >= 0, first -> first - 1)
                .mapToObj(first -> folder.subpath(first, folder.getNameCount()))
                .filter(ending -> others.stream()
                        .flatMap(other -> other.folder().stream())
                        .noneMatch(other -> other.endsWith(ending)))
                .findFirst()
                .orElse(folder);
    }

    /** Adds a tab behind the one in front. */
    void add(Tab tab) {
        all.add(tab);
        seen.add(0, tab);
        showLastSeen();
    }

    /** Puts a tab in another's place, or closes it if that one has gone. */
    void replace(Tab old, Tab tab) {
        if (old.isClosed()) {
            tab.close();
            return;
        }
        seen.set(seen.indexOf(old), tab);
        all.set(all.indexOf(old), tab);
        showLastSeen();
        old.close();
    }

    void remove(Collection<? extends Tab> gone) {
        seen.removeAll(gone);
        all.removeAll(gone);
        showLastSeen();
        gone.forEach(Tab::close);
    }

    private void showLastSeen() {
        Optional<Tab> last = seen.isEmpty() ? Optional.empty() : Optional.of(seen.get(seen.size() - 1));
        if (!last.equals(current.get())) {
            // A tab that nobody sees should not take the processor, but for a leap that the user is waiting for.
            if (front().orElse(null) instanceof Document<?> hidden) {
                hidden.painter().finish();
                if (!hidden.now().isSeeking()) {
                    hidden.playback().pause();
                }
            }
            current.set(last);
        }
    }
}
