package org.ashlife.ui.homework;

import java.nio.file.Path;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.OptionalLong;
import org.ashlife.base.Refusal;
import org.ashlife.homework.classes.Clues;
import org.ashlife.homework.classes.InputFile;
import org.ashlife.homework.classes.Student;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Exercise.Field;
import org.ashlife.homework.marking.Decisions;
import org.ashlife.ui.services.Settings;

/**
 * What the teacher has chosen to mark a class by.
 *
 * @param input the one that was chosen. With none, each history is judged against its student's own.
 * @param inputIsGuessed whether the input is left to the exercise and the class instead
 * @param programs whether it is they that are marked, and not their outputs
 */
record Assignment(
        Chosen chosen, Optional<InputFile> input, boolean inputIsGuessed, OptionalLong generations, boolean programs) {

    static Assignment of(Chosen chosen, boolean programs) {
        return new Assignment(chosen, Optional.empty(), true, OptionalLong.empty(), programs);
    }

    /** What the teacher last chose for this place, or else a guess. An exercise whose file has gone is kept, so that marking says so. */
    static Assignment recalled(Settings settings, Path place, Clues clues, List<Student> students) {
        try {
            Settings.Marking last = settings.marking(place).orElseThrow();
            Chosen chosen = recalled(last.exercise(), clues);
            Optional<Path> file = Optional.ofNullable(last.inputFile()).map(Path::of);
            Optional<InputFile> input = clues.inputs(chosen.task()).stream()
                    .filter(offered -> offered.name().equals(last.inputName())
                            && offered.file().equals(file))
                    .findFirst()
                    .or(() -> file.map(InputFile::of));
            OptionalLong generations =
                    last.generations() == null ? OptionalLong.empty() : OptionalLong.of(last.generations());
            return new Assignment(
                    chosen,
                    input,
                    Boolean.TRUE.equals(last.inputIsGuessed()),
                    generations,
                    Boolean.TRUE.equals(last.programs()));
        } catch (NoSuchElementException | IllegalArgumentException noneOrDamaged) {
            Optional<Path> ofEarlierDownload = Decisions.existIn(settings.folder())
                    ? Decisions.of(settings.folder(), place, students).exercise()
                    : Optional.empty();
            return of(
                    ofEarlierDownload
                            .map(file -> recalled(file.toString(), clues))
                            .orElse(Chosen.of(clues.task())),
                    clues.arePrograms() && ClassTab.isClass(place));
        }
    }

    private static Chosen recalled(String stored, Clues clues) {
        try {
            return Chosen.recalled(stored);
        } catch (Refusal gone) {
            return new Chosen(Exercise.of(clues.task()), Optional.of(Path.of(stored)));
        }
    }

    void remember(Settings settings, Path place) {
        settings.remember(
                place,
                new Settings.Marking(
                        chosen.stored(),
                        generations.isPresent() ? generations.getAsLong() : null,
                        input.map(InputFile::name).orElse(null),
                        input.flatMap(InputFile::file).map(Path::toString).orElse(null),
                        inputIsGuessed,
                        programs));
    }

    Assignment withInput(Optional<InputFile> other) {
        return new Assignment(chosen, other, false, generations, programs);
    }

    Assignment withGenerations(OptionalLong count) {
        return new Assignment(chosen, input, inputIsGuessed, count, programs);
    }

    Assignment withPrograms(boolean marked) {
        return new Assignment(chosen, input, inputIsGuessed, generations, marked);
    }

    Optional<InputFile> input(Exercise exercise, Clues clues) {
        return programs ? clues.inputOfPrograms(exercise) : inputIsGuessed ? clues.likelyInput(exercise) : input;
    }

    /** It reads the exercise's file. */
    Exercise exercise() {
        Exercise exercise = chosen.fresh();
        return generations.isPresent() && !programs && Field.GENERATIONS.appliesTo(exercise.task())
                ? exercise.with(Field.GENERATIONS, Long.toString(generations.getAsLong()))
                : exercise;
    }
}
