package org.ashlife.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.ashlife.ash.puzzle.AirportTable;
import org.ashlife.ash.puzzle.DayMaps;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.ash.puzzle.MapFile;
import org.ashlife.ash.puzzle.PuzzleKind;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.ash.puzzle.Schedule;
import org.ashlife.ash.puzzle.Sky;
import org.ashlife.ash.puzzle.Wind;
import org.ashlife.base.Content;
import org.ashlife.base.Refusal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Says when the cloud reaches the airports, or prints the map on the way. */
final class AshCommand extends Subcommand.Filter {
    @Option(names = "--day", paramLabel = "D", descriptionKey = "option.ash.day")
    private @Nullable String day;

    @Option(names = "--days", descriptionKey = "option.ash.days")
    private boolean days;

    @Option(names = "--first-day", paramLabel = "0|1", descriptionKey = "option.firstDay")
    private String firstDay = "0";

    @Option(names = "--airports", descriptionKey = "option.ash.airports")
    private boolean airports;

    @Option(names = "--wind", paramLabel = "U,V[@DAY]", descriptionKey = "option.ash.wind")
    private List<String> winds = new ArrayList<>();

    @Override
    int run(Terminal terminal) throws IOException {
        if ((day != null ? 1 : 0) + (days ? 1 : 0) + (airports ? 1 : 0) > 1) {
            throw Refusal.of("ash.oneOutput");
        }
        protect(file, out);
        Scenario scenario = withWinds(terminal.read(
                        file,
                        source -> PuzzleKind.SCENARIO.readAmong(KINDS_BESIDE_LIFE, source, PuzzleKind.SCENARIO::read))
                .scenario());
        Sky sky = about(file, () -> Sky.of(new Forecast(scenario)));
        Forecast forecast = sky.forecast();
        if (day != null) {
            long step = scenario.schedule().stepOn(Schedule.typedDay(day));
            terminal.write(out, Content.text(text -> MapFile.writeRows(Sky.SIMULATION.advance(sky, step), text)));
        } else if (days) {
            terminal.write(out, DayMaps.content(sky, Options.CountFrom.zeroOrOne(firstDay, "--first-day")));
        } else if (wantsTable(airports)) {
            terminal.write(out, AirportTable.of(forecast));
        } else if (scenario.airports().isEmpty()) {
            throw Refusal.of("ash.noAirports").in(Terminal.nameOf(file));
        } else {
            terminal.write(
                    out,
                    Terminal.line(forecast.dayText(forecast.firstAirport()) + " "
                            + forecast.dayText(forecast.allAirports())));
        }
        return Cli.DONE;
    }

    /** Winds on the command line take the place of all of the scenario's own. */
    private Scenario withWinds(Scenario scenario) {
        return winds.isEmpty() ? scenario : scenario.withWinds(Wind.typed(winds));
    }
}
