package org.ashlife.homework.classes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Refusal;
import org.ashlife.homework.exercise.Answer;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Task;
import org.ashlife.world.reading.Symbols;

/**
 * Finds the output among one student's files. It goes by form, name and age, and never by which file is right, so that
 * handing in several answers gains nothing.
 */
public final class Search<A extends Answer> {
    /** Files are read, the likeliest first, until they hold this much text. */
    private static final int MOST_TEXT = 2 * Handed.LIMIT;

    private enum Claim {
        /** Named as an output, and whole or damaged. */
        NAMED,
        WHOLE,
        DAMAGED,
        /** Named as an output, but empty, or a history of one board. */
        NAMED_PART,
        /** May hold the output, but cannot be opened. */
        CLOSED,
        PART,
        NONE
    }

    private final Task<A> task;
    private final Problem problem;
    private final List<Output<A>> read = new ArrayList<>();

    public Search(List<Handed> files, Task<A> task, Problem problem, Optional<Symbols> cells) {
        this.task = task;
        this.problem = problem;
        long text = 0;
        for (Handed file : files.stream()
                .filter(file -> file.role() != FileRole.REFERENCE)
                .sorted(Comparator.comparing(Handed::role).thenComparing(Handed::size))
                .toList()) {
            if (text > MOST_TEXT || read.size() > Student.MOST_FILES) {
                Refusal limit = Refusal.of("limit.search", Student.MOST_FILES, MOST_TEXT >> 20);
                read.add(Output.read(Handed.refused(file.path(), limit), task, problem, cells));
                break;
            }
            boolean lastResort = file.role() == FileRole.OTHER || (file.role() == FileRole.INPUT && problem.hasInput());
            if (lastResort && read.stream().anyMatch(found -> found.isWhole())) {
                continue;
            }
            Cancellation.check();
            Output<A> output = Output.read(file, task, problem, cells);
            text += output.text().length();
            read.add(output);
        }
    }

    public Optional<Output<A>> output() {
        return read.stream()
                .filter(found -> claim(found) != Claim.NONE)
                .min(Comparator.comparing(this::claim)
                        .thenComparing(found -> !problem.hasInput()
                                || found.answer()
                                        .filter(answer -> answer.isFor(problem))
                                        .isEmpty())
                        .thenComparing(found -> !found.file()
                                .name()
                                .equalsIgnoreCase(
                                        FilenameUtils.getName(problem.exercise().outputFile())))
                        // The answers that come with test cases are named 01.out, 02.out and so on.
                        .thenComparing(found -> found.file().name().matches("\\d+\\.out"))
                        .thenComparing(found -> -found.file().modified()));
    }

    /** With no output to be found, the only file that was meant as data tells why. */
    Optional<Output<A>> onlyFile() {
        return Optional.of(read)
                .filter(all -> all.size() == 1)
                .map(all -> all.get(0))
                .filter(only -> only.file().role() == FileRole.UNKNOWN && !task.isInput(problem, only.text()));
    }

    /** The files besides this one that might have been meant. */
    List<Output<A>> rivalsOf(Output<A> chosen) {
        return read.stream()
                .filter(found -> claim(found).compareTo(Claim.CLOSED) <= 0)
                .filter(found -> !found.file().path().equals(chosen.file().path())
                        && (found.text().isEmpty() || !found.text().equals(chosen.text())))
                .toList();
    }

    /** The input that an answer was written for, where the class was given none. */
    Optional<Grid> ownInput(Output<A> chosen) {
        return task.ownInput(
                chosen.answer().orElseThrow(), parts(FileRole.INPUT, chosen), parts(FileRole.UNKNOWN, chosen));
    }

    /** The same, for an output that could not be read without it. */
    Optional<Grid> namedInput(Output<A> chosen) {
        List<A> named = parts(FileRole.INPUT, chosen);
        return named.size() == 1 ? task.ownInput(named.get(0), named, List.of()) : Optional.empty();
    }

    /** Why a file that is named as an input could not be read. */
    Optional<Refusal> damagedInput() {
        return read.stream()
                .filter(found -> found.file().role() == FileRole.INPUT && found.isDamaged())
                .flatMap(found -> found.refusal().stream())
                .findFirst();
    }

    private List<A> parts(FileRole role, Output<A> chosen) {
        return read.stream()
                .filter(found -> found.file().role() == role
                        && !found.isWhole()
                        && !found.file().equals(chosen.file()))
                .flatMap(found -> found.answer().stream())
                .toList();
    }

    private Claim claim(Output<A> found) {
        boolean isEnough = found.answer().filter(answer -> !answer.isCutShort()).isPresent();
        return switch (found.file().role()) {
            case OUTPUT -> isEnough || found.isDamaged() ? Claim.NAMED : Claim.NAMED_PART;
            case UNKNOWN -> found.isWhole() ? Claim.WHOLE : found.isDamaged() ? Claim.DAMAGED : claimOfPart(found);
            case ARCHIVE -> Claim.CLOSED;
            case INPUT, OTHER, REFERENCE -> found.isWhole() ? Claim.PART : Claim.NONE;
        };
    }

    private Claim claimOfPart(Output<A> found) {
        String text = found.text();
        return found.answer().isEmpty() || task.isInput(problem, text) || task.isProse(text) ? Claim.NONE : Claim.PART;
    }
}
