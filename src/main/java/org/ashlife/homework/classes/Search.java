package org.ashlife.homework.classes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.History;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Task;
import org.ashlife.life.Board;
import org.ashlife.world.reading.Symbols;

/**
 * Finds the output among one student's files. It goes by form, name and age, and never by which file is right, so that
 * handing in several answers gains nothing.
 */
public final class Search {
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

    private final Problem problem;
    private final List<Output> read = new ArrayList<>();

    public Search(List<Handed> files, Problem problem, Optional<Symbols> cells) {
        this.problem = problem;
        long text = 0;
        for (Handed file : files.stream()
                .filter(file -> file.role() != FileRole.REFERENCE)
                .sorted(Comparator.comparing(Handed::role).thenComparing(Handed::size))
                .toList()) {
            if (text > MOST_TEXT || read.size() > Student.MOST_FILES) {
                Refusal limit = Refusal.of("limit.search", Student.MOST_FILES, MOST_TEXT >> 20);
                read.add(Output.read(Handed.refused(file.path(), limit), problem.task(), cells));
                break;
            }
            boolean lastResort = file.role() == FileRole.OTHER || (file.role() == FileRole.INPUT && problem.hasInput());
            if (lastResort && read.stream().anyMatch(found -> found.isWhole(problem.task()))) {
                continue;
            }
            Cancellation.check();
            Output output = Output.read(file, problem.task(), cells);
            text += output.text().length();
            read.add(output);
        }
    }

    public Optional<Output> output() {
        return read.stream()
                .filter(found -> claim(found) != Claim.NONE)
                .min(Comparator.comparing(this::claim)
                        .thenComparing(found -> !isForThisInput(found))
                        .thenComparing(found -> !found.file().name().equalsIgnoreCase(History.USUAL_FILE))
                        // The answers that come with test cases are named 01.out, 02.out and so on.
                        .thenComparing(found -> found.file().name().matches("\\d+\\.out"))
                        .thenComparing(found -> -found.file().modified()));
    }

    /** With no output to be found, the only file that was meant as data tells why. */
    Optional<Output> onlyFile() {
        return Optional.of(read)
                .filter(all -> all.size() == 1)
                .map(all -> all.get(0))
                .filter(only -> only.file().role() == FileRole.UNKNOWN && !isInput(only));
    }

    /** The files besides this one that might have been meant. */
    List<Output> rivalsOf(Output chosen) {
        return read.stream()
                .filter(found -> claim(found).compareTo(Claim.CLOSED) <= 0)
                .filter(found -> !found.file().path().equals(chosen.file().path())
                        && (found.text().isEmpty() || !found.text().equals(chosen.text())))
                .toList();
    }

    /** The board that a history was meant to start from. One that is not named as an input must lead to it. */
    Optional<Board> ownInput(Output chosen) {
        Board first = chosen.answer().orElseThrow().boards().get(0);
        List<Board> named = loneBoards(FileRole.INPUT, chosen).toList();
        List<Board> all = Stream.concat(
                        named.stream(),
                        loneBoards(FileRole.UNKNOWN, chosen)
                                .filter(board -> board.population().signum() > 0))
                .toList();
        return all.stream()
                .filter(first::hasSameCells)
                .findFirst()
                .or(() -> all.stream()
                        .filter(board -> board.advance(1).hasSameCells(first))
                        .findFirst())
                .or(() -> named.stream()
                        .min(Comparator.comparing(board -> !board.extent().equals(first.extent()))));
    }

    /** Why a file that is named as an input could not be read. */
    Optional<Refusal> damagedInput() {
        return read.stream()
                .filter(found -> found.file().role() == FileRole.INPUT && found.isDamaged())
                .flatMap(found -> found.refusal().stream())
                .findFirst();
    }

    private Stream<Board> loneBoards(FileRole role, Output chosen) {
        return read.stream()
                .filter(found -> found.file().role() == role
                        && !found.isWhole(Task.HISTORY)
                        && !found.file().equals(chosen.file()))
                .flatMap(found -> found.answer().stream())
                .map(answer -> answer.boards().get(0));
    }

    private Claim claim(Output found) {
        boolean whole = found.isWhole(problem.task());
        return switch (found.file().role()) {
            case OUTPUT ->
                whole
                                || found.isDamaged()
                                || (problem.task() != Task.HISTORY
                                        && found.answer().isPresent())
                        ? Claim.NAMED
                        : Claim.NAMED_PART;
            case UNKNOWN ->
                whole
                        ? Claim.WHOLE
                        : found.isDamaged()
                                ? Claim.DAMAGED
                                : found.answer().isPresent() && !isInput(found) && !isProse(found)
                                        ? Claim.PART
                                        : Claim.NONE;
            case ARCHIVE -> Claim.CLOSED;
            case INPUT, OTHER, REFERENCE -> whole ? Claim.PART : Claim.NONE;
        };
    }

    /** A history's input looks like a history cut short, but the other inputs begin with their size. */
    private boolean isInput(Output found) {
        return problem.task() != Task.HISTORY
                && List.of(found.text().strip().split("\\s+"))
                        .equals(List.of(problem.input('*').strip().split("\\s+")));
    }

    /** Two numbers in a text about something else, such as a class and a group. */
    private boolean isProse(Output found) {
        String words = Messages.folded(found.text());
        return problem.task() == Task.ASH
                && words.matches("(?s).*[a-z]{3}.*")
                && !words.matches("(?s).*(dia|day|port|first|primeir).*");
    }

    private boolean isForThisInput(Output found) {
        return problem.hasInput()
                && found.answer().stream()
                        .flatMap(answer -> answer.boards().stream().limit(1))
                        .anyMatch(first -> problem.task() == Task.HISTORY
                                ? first.hasSameCells(problem.grid().board())
                                : Grid.of(first).extent().equals(problem.grid().extent()));
    }
}
