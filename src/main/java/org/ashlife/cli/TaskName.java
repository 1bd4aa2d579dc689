package org.ashlife.cli;

import java.util.Iterator;
import org.ashlife.homework.Tasks;
import org.ashlife.homework.exercise.Task;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Turns a typed name into its exercise, and lists the names for completion. */
final class TaskName implements ITypeConverter<Task<?>>, Iterable<String> {
    @Override
    public Task<?> convert(String name) {
        return Tasks.named(name).orElseThrow(() -> new TypeConversionException(name));
    }

    @Override
    public Iterator<String> iterator() {
        return Tasks.ALL.stream().map(Task::name).iterator();
    }
}
