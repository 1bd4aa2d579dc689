package org.ashlife.ui.life;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.ashlife.base.Messages;
import org.ashlife.base.Notes;
import org.ashlife.base.Refusal;
import org.ashlife.base.SafeFile;
import org.ashlife.life.World;
import org.ashlife.life.format.Format;
import org.ashlife.life.format.LifeFile;
import org.ashlife.life.identify.Library;
import org.ashlife.ui.life.LibraryItem.Shelf;
import org.ashlife.ui.life.LibraryItem.Words;
import org.ashlife.ui.services.Jobs;
import org.ashlife.ui.services.Lifetime;
import org.ashlife.ui.services.Services;

/**
 * What Patterns lists. A collection is listed by its files' names at once. Their notes are read afterwards, and are
 * remembered for as long as the window is open.
 */
final class LibraryModel {
    private static final int BATCH = 250;

    final Shelf all = Shelf.named("library.all");
    final Shelf mine = Shelf.named("library.own");
    final ObservableList<Shelf> shelves = FXCollections.observableArrayList();
    final ObjectProperty<Shelf> shelf = new SimpleObjectProperty<>(all);
    final StringProperty search = new SimpleStringProperty("");
    final ObservableList<LibraryItem> shown = FXCollections.observableArrayList();

    /** How many there are, how far the reading is, and what could not be listed. */
    final StringProperty status = new SimpleStringProperty("");

    /** The patterns that the user has added: one RLE file each. */
    private final Path own;

    private final Services services;
    private final Jobs jobs;
    private final Map<PatternFile, Words> known;
    private final Map<Shelf, List<LibraryItem>> items = new HashMap<>();
    private final Map<Shelf, String> troubles = new HashMap<>();
    private final Map<Shelf, Integer> unread = new HashMap<>();
    private int listing;

    /** Any thread may use {@code known}. */
    LibraryModel(Services services, Lifetime lifetime, Map<PatternFile, Words> known) {
        this.services = services;
        this.known = known;
        jobs = lifetime.jobs();
        own = services.settings().folder().resolve("patterns");
        shelves.add(all);
        for (Library.Group group : Library.Group.values()) {
            shelves.add(Shelf.named(Messages.key("library", group)));
        }
        shelves.add(mine);
        listing++;
        jobs.run(
                        "job.reading",
                        () -> Library.entries().stream()
                                .map(LibraryItem::new)
                                .collect(Collectors.groupingBy(item -> item.shelf)),
                        items::putAll)
                .afterwards(this::listed);
        list(mine, () -> Files.isDirectory(own) ? PatternFile.in(own) : List.of());
        services.settings().collections().forEach(this::shelve);
        lifetime.watch(this::publish, shelf, search);
    }

    void add(Path place) {
        if (!services.settings().collections().contains(place)) {
            services.settings().addCollection(place);
            shelve(place);
        }
        shelf.set(Shelf.of(place));
    }

    /** The file is named after the pattern as far as every system allows, and never replaces another. */
    Path keep(String name, World cells) {
        String plain =
                Messages.folded(name).replaceAll("[^a-z0-9 ]", "").strip().replace(' ', '-');
        String stem = plain.substring(0, Math.min(40, plain.length()));
        Path file = IntStream.iterate(1, i -> i + 1)
                .mapToObj(i -> own.resolve(stem + "-" + i + ".rle"))
                .filter(free -> !Files.exists(free))
                .findFirst()
                .orElseThrow();
        SafeFile.writeWithFolders(
                file, Format.RLE.content(new LifeFile(cells, new Notes(name, "", ""), 0, Format.RLE)));
        return file;
    }

    /** Takes the chosen collection off the list. Its files stay. */
    void forgetShelf() {
        Shelf chosen = shelf.get();
        chosen.place().ifPresent(services.settings()::forgetCollection);
        shelf.set(all);
        shelves.remove(chosen);
        publish();
    }

    void forget(LibraryItem item) {
        items.computeIfPresent(
                item.shelf,
                (unused, others) ->
                        others.stream().filter(other -> !other.equals(item)).toList());
        publish();
    }

    private void shelve(Path place) {
        shelves.add(Shelf.of(place));
        list(Shelf.of(place), () -> PatternFile.in(place));
    }

    private void list(Shelf on, Supplier<List<PatternFile>> files) {
        listing++;
        troubles.remove(on);
        jobs.run(
                        "job.reading",
                        () -> files.get().stream().map(file -> item(on, file)).toList(),
                        found -> {
                            items.put(on, found);
                            skim(
                                    on,
                                    found.stream()
                                            .filter(item -> !known.containsKey(item.file.orElseThrow()))
                                            .toList());
                        })
                .onFailure(failure -> fail(on, failure))
                .afterwards(this::listed);
    }

    private LibraryItem item(Shelf on, PatternFile file) {
        return new LibraryItem(
                on, file, Objects.requireNonNullElseGet(known.get(file), () -> Words.of(file, Notes.NONE)));
    }

    private void listed() {
        listing--;
        publish();
    }

    /** A batch at a time, so that the search gains as it goes. */
    private void skim(Shelf on, List<LibraryItem> left) {
        unread.put(on, left.size());
        if (left.isEmpty() || !shelves.contains(on)) {
            return;
        }
        List<LibraryItem> batch = left.subList(0, Math.min(BATCH, left.size()));
        List<PatternFile> files =
                batch.stream().map(item -> item.file.orElseThrow()).toList();
        jobs.quietly(() -> learn(files), words -> {
                    for (int i = 0; i < batch.size(); i++) {
                        batch.get(i).words.set(words.get(i));
                    }
                    skim(on, left.subList(batch.size(), left.size()));
                    publish();
                })
                .onFailure(failure -> fail(on, failure));
    }

    private List<Words> learn(List<PatternFile> files) {
        List<Words> learnt = new ArrayList<>();
        PatternFile.skim(
                files, (file, notes) -> learnt.add(known.computeIfAbsent(file, unused -> Words.of(file, notes))));
        return learnt;
    }

    private void fail(Shelf on, Throwable failure) {
        troubles.put(on, Refusal.from(failure).getMessage());
        unread.remove(on);
        publish();
    }

    private void publish() {
        List<Shelf> chosen = shelf.get().equals(all) ? shelves : List.of(shelf.get());
        List<LibraryItem> found = new ArrayList<>();
        chosen.forEach(one -> found.addAll(items.getOrDefault(one, List.of())));
        String wanted = Messages.folded(search.get());
        if (!wanted.isEmpty()) {
            for (String word : wanted.split("\\s+", -1)) {
                found.removeIf(item -> !item.words.get().foldedAll().contains(word));
            }
            found.sort(Comparator.comparingInt(item -> item.rank(wanted)));
        }
        if (!found.equals(shown)) {
            shown.setAll(found);
        }
        int waiting =
                chosen.stream().mapToInt(one -> unread.getOrDefault(one, 0)).sum();
        String count = Messages.get(waiting > 0 ? "library.skimming" : "library.count", found.size(), waiting);
        Stream<String> failures = chosen.stream().map(troubles::get).filter(Objects::nonNull);
        status.set(Stream.concat(Stream.of(listing > 0 ? Messages.get("job.reading") : count), failures)
                .collect(Collectors.joining("\n")));
    }
}
