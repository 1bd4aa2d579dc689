package org.ashlife.cli;

import java.util.Iterator;
import org.ashlife.homework.Exercises;
import org.ashlife.homework.exercise.Exercise;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Turns a typed name into its exercise, and lists the names for completion. */
final class ExerciseName implements ITypeConverter<Exercise<?>>, Iterable<String> {
    @Override
    public Exercise<?> convert(String name) {
        return Exercises.named(name).orElseThrow(() -> new TypeConversionException(name));
    }

    @Override
    public Iterator<String> iterator() {
        return Exercises.ALL.stream().map(Exercise::name).iterator();
    }
}
