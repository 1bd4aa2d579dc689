package org.ashlife.ui.homework;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.ashlife.base.Messages;
import org.ashlife.homework.classes.Mark;
import org.ashlife.homework.classes.Student;
import org.ashlife.homework.marking.Marking;

/**
 * The marks of a class at one moment.
 *
 * @param terms all that they were given under
 * @param trouble why there are none
 * @param warnings how the input was read, where that may surprise
 */
record Roll(
        List<Object> terms,
        Optional<Marking> marking,
        List<Row> rows,
        Optional<String> trouble,
        List<String> warnings) {

    static final Roll EMPTY = new Roll(List.of(), Optional.empty(), List.of(), Optional.empty(), List.of());

    record Row(List<String> version, String fingerprint, Mark mark) {

        String key() {
            return mark.student().key();
        }
    }

    static Roll failed(String trouble) {
        return new Roll(List.of(), Optional.empty(), List.of(), Optional.of(trouble), List.of());
    }

    List<Mark> marks() {
        return rows.stream().map(Row::mark).toList();
    }

    Map<String, String> fingerprints() {
        return rows.stream().collect(Collectors.toMap(Row::key, Row::fingerprint, (one, other) -> one));
    }

    /** Marks again only those whose files have changed. Outputs are quick to mark, and some of their remarks keep a language. */
    Roll next(List<Student> students, Marking by, List<String> noted, DoubleConsumer progress) {
        List<Object> now = List.of(by.terms(), by.sandbox().isPresent() ? "" : Messages.language());
        Map<List<Object>, Row> known = new HashMap<>();
        rows.stream()
                .filter(row -> now.equals(terms) && row.mark.share().isPresent())
                .forEach(row -> known.put(List.of(row.mark.student(), row.version), row));
        Function<Student, List<Object>> state = student -> List.of(student.who(), student.version());
        List<Student> changed = students.stream()
                .filter(student -> !known.containsKey(state.apply(student)))
                .toList();
        Iterator<Mark> marks = by.mark(changed, progress).iterator();
        changed.forEach(student ->
                known.put(state.apply(student), new Row(student.version(), student.fingerprint(), marks.next())));
        var roll = new Roll(
                now,
                Optional.of(by),
                students.stream()
                        .map(student -> requireNonNull(known.get(state.apply(student))))
                        .toList(),
                Optional.empty(),
                noted);
        Marking.requireAny(roll.marks());
        return roll;
    }
}
