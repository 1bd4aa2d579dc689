package org.ashlife.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.ashlife.base.Content;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.homework.history.History;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.Room;
import org.ashlife.life.World;
import org.ashlife.life.format.Layout;
import org.ashlife.life.format.LifeFile;
import org.ashlife.life.format.Overrides;
import org.ashlife.world.Region;
import org.ashlife.world.timeline.Cycle;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes every generation of a board to a file, one after another. */
final class HistoryCommand extends Subcommand.Printing {
    private record Input(World world, boolean drawn) {
        Board board(Overrides overrides, long last) {
            if (drawn && overrides.edges().isEmpty() && overrides.topology().isEmpty()) {
                return Room.around(world.withEdges(Edges.UNBOUNDED), world.content(), last);
            }
            return Room.around(world, Region.EMPTY, last);
        }
    }

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "option.history.file")
    private Path file = Path.of("datasets", "input.mps");

    @Option(names = "-n", paramLabel = "N", descriptionKey = "option.history.n")
    private @Nullable String count;

    @Option(names = "--show", descriptionKey = "option.history.show")
    private boolean show;

    @Option(names = "--until-stable", descriptionKey = "option.history.untilStable")
    private boolean untilStable;

    @Mixin
    private RuleOptions rule = new RuleOptions();

    private @Nullable IOException screenFailure;

    @Override
    int run(Terminal terminal) throws IOException {
        Edges edges = rule.finiteEdges();
        Overrides overrides = rule.overrides(file);
        // Rows of dots are read as a board, so that their dead margins are kept.
        Input input = readLife(terminal, file, source -> {
            boolean drawn = Layout.of(source, overrides.cells()) == Layout.CELLS;
            return new Input(
                    LifeFile.read(source, drawn ? overrides.withEdges(edges) : overrides)
                            .world(),
                    drawn);
        });
        Path target = out == null ? file.resolveSibling(History.USUAL_FILE) : out;
        if (Terminal.replaces(target, file)) {
            throw Refusal.of("history.ownInput").in(target);
        }
        if (out == null && Files.isRegularFile(target) && !History.isAsWritten(target, input.world.rule())) {
            throw Refusal.of("history.otherFile").in(target);
        }
        long wanted = count == null ? ask(terminal) : Typed.count(count);
        say(terminal, Terminal.line(Messages.get("history.running")));
        Board start = about(file, () -> input.board(overrides, wanted));
        Optional<Cycle> cycle =
                untilStable ? Cycle.find(start, board -> board.advance(1), wanted + 1) : Optional.empty();
        boolean dies = cycle.isPresent()
                && cycle.get().period() == 1
                && start.advance(cycle.get().start()).population().signum() == 0;
        long stable =
                cycle.map(found -> found.start() + (dies ? 0 : found.period())).orElse(Long.MAX_VALUE);
        long last = Math.min(wanted, stable);
        try (var progress = new Progress(terminal, last)) {
            terminal.write(target, History.content(start, last, (generation, board) -> {
                if (show) {
                    say(terminal, Content.text(text -> History.generation(generation, board, text)));
                } else {
                    progress.reach(generation);
                }
            }));
        }
        if (screenFailure != null) {
            throw screenFailure;
        }
        if (stable <= wanted) {
            terminal.println(cycle.orElseThrow().sentence(0, dies));
        }
        terminal.println(Messages.get("history.finished", last, target));
        return Cli.DONE;
    }

    private long ask(Terminal terminal) throws IOException {
        say(terminal, Terminal.line(Messages.get("history.ask")));
        String answer = new BufferedReader(new InputStreamReader(terminal.in(), UTF_8)).readLine();
        if (answer == null) {
            throw Refusal.of("history.noAnswer");
        }
        return Typed.count(answer);
    }

    /** A failure of the screen waits until the file is whole. */
    private void say(Terminal terminal, Content content) {
        try {
            terminal.print(content);
        } catch (IOException failure) {
            screenFailure = failure;
        }
    }
}
