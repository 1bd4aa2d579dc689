package org.ashlife.ui.homework;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import org.ashlife.base.Cancellation;
import org.ashlife.homework.classes.Grader;
import org.ashlife.homework.classes.Mark;
import org.ashlife.homework.classes.Student;

/**
 * The marks of a class at one moment.
 *
 * @param basis the version of the assignment that they were given under
 * @param trouble why there are none
 * @param warnings how the input was read, where that may surprise
 */
record Roll(List<Object> basis, List<Row> rows, Optional<String> trouble, List<String> warnings) {
    static final Roll EMPTY = new Roll(List.of(), List.of(), Optional.empty(), List.of());

    /** @param id tells apart students of one name */
    record Row(String id, List<String> version, Mark mark) {}

    static Roll failed(String trouble) {
        return new Roll(List.of(), List.of(), Optional.of(trouble), List.of());
    }

    List<Mark> marks() {
        return rows.stream().map(Row::mark).toList();
    }

    /** Marks again only those whose files have changed. */
    Roll next(List<Student> students, Assignment assignment, DoubleConsumer progress) {
        List<Object> version = assignment.version();
        List<String> noted = new ArrayList<>();
        var grader = new Grader(assignment.problem(noted::add), Optional.empty());
        Map<String, Row> before =
                version.equals(basis) ? rows.stream().collect(Collectors.toMap(Row::id, row -> row)) : Map.of();
        Map<String, Integer> namesakes = new HashMap<>();
        List<Row> marked = new ArrayList<>();
        for (Student student : students) {
            Cancellation.check();
            progress.accept((double) marked.size() / students.size());
            String id = student.name() + "/" + namesakes.merge(student.name(), 1, Integer::sum);
            Row old = before.get(id);
            marked.add(
                    old != null && old.version.equals(student.version())
                            ? old
                            : new Row(id, student.version(), grader.mark(student)));
        }
        return new Roll(version, marked, Optional.empty(), noted);
    }
}
