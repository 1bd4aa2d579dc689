package org.ashlife.homework.reports;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ashlife.base.Content;
import org.ashlife.base.Refusal;
import org.ashlife.base.SafeFile;
import org.ashlife.base.Words;
import org.ashlife.homework.ExerciseFile;
import org.ashlife.homework.exercise.Advice;
import org.ashlife.homework.exercise.Exercise;
import org.ashlife.homework.exercise.Exercise.Field;
import org.ashlife.homework.exercise.GridPicture;
import org.ashlife.homework.exercise.Listing;
import org.ashlife.world.Theme;

/** What students are given: the statement, its sample as files, and the exercise to test against, without the seed of the tests. */
public final class Handout {

    private static final String EXERCISE = "exercise.json";
    private static final String STATEMENT = "statement.html";

    record Values(List<Advice> sections, List<Page.Figure> figures, List<Listing> listings, Optional<Listing> given) {}

    private Handout() {}

    /** It replaces an earlier handout, and nothing else. */
    public static void write(Exercise exercise, Path folder) {
        Statement statement = Statement.of(exercise);
        List<Page.Figure> figures = new ArrayList<>();
        statement.pictures().forEach((caption, grid) -> {
            var picture = new GridPicture(grid.extent(), 26, Theme.LIGHT, 1);
            figures.add(Page.figure(caption, picture, pen -> picture.draw(pen, grid)));
        });
        Optional<Listing> given = exercise.given(Field.INPUT.key())
                .map(problem -> new Listing(
                        problem.generations() > 0
                                ? Words.of("statement.givenFor", problem.generations())
                                : Words.of("statement.given"),
                        problem.input()));

        Map<String, Content> files = new LinkedHashMap<>();
        files.put(
                STATEMENT,
                Page.of(
                        "statement",
                        exercise.title(),
                        new Values(statement.sections(), figures, statement.listings(), given)));
        files.put(EXERCISE, ExerciseFile.content(exercise.with(Field.SEED, "")));
        files.put("sample.in", Content.text(out -> out.write(statement.sample().input())));
        files.put("sample.out", Content.text(out -> out.write(statement.sample().rightAnswer())));

        Page.refuseOther(folder.resolve(STATEMENT));
        boolean isEarlier = Files.exists(folder.resolve(STATEMENT));
        for (String name : files.keySet()) {
            Path file = folder.resolve(name);
            if (Files.exists(file)
                    && (!isEarlier
                            || (name.equals(EXERCISE) && ExerciseFile.read(file).states(Field.SEED)))) {
                throw Refusal.of("handout.otherFile").in(file);
            }
        }
        files.forEach((name, content) -> SafeFile.writeWithFolders(folder.resolve(name), content));
    }
}
