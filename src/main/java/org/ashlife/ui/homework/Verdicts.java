package org.ashlife.ui.homework;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.homework.classes.Mark;
import org.ashlife.homework.marking.Decision;
import org.ashlife.homework.marking.Decisions;
import org.ashlife.homework.marking.Grade;
import org.ashlife.ui.document.Tab;
import org.ashlife.ui.services.Job;
import org.jspecify.annotations.Nullable;

/** The scores and comments that the teacher gives in one tab. Each is on its way to the disk as soon as it is typed. */
final class Verdicts {

    /** By each student's key. */
    final ObjectProperty<Map<String, Decision>> all = new SimpleObjectProperty<>(Map.of());

    private final Tab tab;
    private final Path place;
    private final Map<String, Decision> unwritten = new LinkedHashMap<>();
    /** A marking that was under way has read the disk before these were on it. */
    private final Map<String, Decision> given = new HashMap<>();

    private Map<String, String> work = Map.of();
    /** The file that the class has just been marked by, until that is on the disk. */
    private Optional<Path> exercise = Optional.empty();

    private boolean writing;

    Verdicts(Tab tab, Path place) {
        this.tab = tab;
        this.place = place.toAbsolutePath().normalize();
    }

    /** For any thread. */
    Decisions store(Map<String, String> fingerprints) {
        return new Decisions(tab.settings().folder(), place, fingerprints);
    }

    void takeUp(Map<String, Decision> stored, Map<String, String> fingerprints, Optional<Path> markedBy) {
        work = fingerprints;
        exercise = markedBy.filter(any -> !fingerprints.isEmpty());
        // The file may have been replaced by another assignment's.
        given.entrySet()
                .removeIf(own -> !stored.containsKey(own.getKey())
                        && !own.getValue().work().equals(work.get(own.getKey())));
        show(stored);
        write();
    }

    Grade grade(Mark mark, double points) {
        return Grade.of(mark, points, all.get(), work);
    }

    void give(String key, @Nullable Double share, String comment) {
        var decision = new Decision(share, comment, work.getOrDefault(key, ""));
        given.put(key, decision);
        unwritten.put(key, decision);
        show(all.get());
        write();
    }

    private void show(Map<String, Decision> stored) {
        Map<String, Decision> now = new HashMap<>(stored);
        now.putAll(given);
        all.set(now);
    }

    /** What could not be written is tried again with the next change. */
    private void write() {
        if (writing || (unwritten.isEmpty() && exercise.isEmpty())) {
            return;
        }
        Map<String, Decision> batch = Map.copyOf(unwritten);
        Decisions store = store(work);
        Optional<Path> markedBy = exercise;
        writing = true;
        Function<Job, Boolean> writeAll = job -> {
            store.write(batch, markedBy);
            return true;
        };
        Consumer<Boolean> goOn = done -> {
            writing = false;
            batch.forEach(unwritten::remove);
            exercise = exercise.filter(file -> !markedBy.equals(exercise));
            write();
        };
        tab.jobs().commit("", writeAll, goOn).onFailure(failure -> {
            writing = false;
            tab.services()
                    .notices()
                    .warn(Messages.get("decision.notKept", Refusal.from(failure).getMessage()));
        });
    }
}
