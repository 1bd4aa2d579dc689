package org.ashlife.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FileUtils;
import org.ashlife.homework.Tasks;
import org.ashlife.homework.exercise.AshHomework;
import org.ashlife.homework.exercise.Classes;
import org.ashlife.homework.exercise.LifeHomework;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Task;

/** Times the marking of a Moodle zip of 300 students, as a whole process. Half of them are wrong, and a third hand in a zip. */
final class Marking {
    private static final int STUDENTS = 300;

    private Marking() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("ashlife");
        for (Task<?> exercise : Tasks.ALL) {
            Problem problem = Classes.inputs(exercise, 1).random(20, 20, 10, exercise.equals(Tasks.ASH) ? 0.04 : 0.3);
            String input = problem.input();
            List<String> mistakes = exercise.equals(Tasks.ASH)
                    ? AshHomework.MISTAKES
                    : exercise.equals(Tasks.JUDGE) ? LifeHomework.JUDGE_MISTAKES : LifeHomework.HISTORY_MISTAKES;
            List<Object> entries = new ArrayList<>();
            for (int i = 0; i < STUDENTS; i++) {
                String mistake = i % 2 == 0 ? "" : mistakes.get(i / 2 % mistakes.size());
                String output = exercise.equals(Tasks.ASH)
                        ? new AshHomework(mistake).days(input)
                        : exercise.equals(Tasks.JUDGE)
                                ? new LifeHomework(mistake).judge(input)
                                : new LifeHomework(mistake).history(input, 10);
                entries.add("Student " + i + "_" + i + "_assignsubmission_file_/"
                        + (i % 3 == 0 ? "work.zip" : "output.txt"));
                entries.add(
                        i % 3 == 0
                                ? Classes.zip(UTF_8, "main.c", "int main;", "input.txt", input, "output.txt", output)
                                : output);
            }
            Path zip = Files.write(folder.resolve("class.zip"), Classes.zip(UTF_8, entries.toArray()));
            Path given = Files.writeString(folder.resolve("input.txt"), input);
            double[] seconds = new double[5];
            String totals = "";
            for (int i = 0; i < seconds.length; i++) {
                Processes.Result result = Processes.ashlife("grade", exercise.name(), zip, "--input", given, "-n", 10);
                seconds[i] = result.seconds();
                totals = result.out().strip().replaceFirst("(?s).*\n", "");
            }
            Arrays.sort(seconds);
            System.out.printf(
                    Locale.ROOT,
                    "%-8s median %.2f s, slowest %.2f s   %s%n",
                    exercise.name(),
                    seconds[2],
                    seconds[4],
                    totals);
        }
        FileUtils.deleteDirectory(folder.toFile());
    }
}
