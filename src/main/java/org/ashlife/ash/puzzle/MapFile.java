package org.ashlife.ash.puzzle;

import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Content;
import org.ashlife.base.Limits;
import org.ashlife.base.Source;
import org.ashlife.base.Words;
import org.ashlife.world.reading.GridReader;
import org.ashlife.world.reading.Survey;
import org.ashlife.world.reading.Symbols;
import org.ashlife.world.reading.TextGrid;

/** Plain ash maps: rows of {@code .}, {@code A} and {@code *}. */
public final class MapFile {
    private static final Symbols SQUARES = new Symbols(".", "*#", "Aa");

    private MapFile() {}

    public static Scenario read(Source source) {
        return scenario(grids(source).only().orElseThrow(() -> source.refusal("ash.none")));
    }

    /** The maps of a text: cloud is the first kind of cell, and airports the second. */
    public static GridReader grids(Source source) {
        return new GridReader(source, new Survey(source), SQUARES, Limits::checkMap);
    }

    public static Scenario scenario(TextGrid grid) {
        return Scenario.plain(Squares.of(grid.first(), grid.width()), Airports.numbered(grid.second()));
    }

    /** Whether a line could be a row of a map. */
    public static boolean isRow(String line) {
        return SQUARES.cellsIn(line) > 0;
    }

    /** The map on the sky's day, with its size line. */
    public static Content content(Sky sky) {
        return Content.text(out -> {
            out.write(sky.scenario().height() + " " + sky.scenario().width() + "\n");
            writeRows(sky, out);
        });
    }

    public static void writeRows(Sky sky, Writer out) throws IOException {
        Forecast forecast = sky.forecast();
        Airports airports = sky.scenario().airports();
        int width = sky.scenario().width();
        char[] line = new char[width + 1];
        for (int y = 0, airport = 0; y < sky.scenario().height(); y++) {
            Cancellation.check();
            Arrays.fill(line, '.');
            for (; airport < airports.size() && airports.y(airport) == y; airport++) {
                line[airports.x(airport)] = 'A';
            }
            for (int x = 0; x < width; x++) {
                line[x] = sky.covers(forecast.arrival(x, y)) ? '*' : line[x];
            }
            line[width] = '\n';
            out.write(line);
        }
    }

    /** What a plain map has no room for, in the user's words. */
    public static List<Words> losses(Sky sky) {
        Scenario scenario = sky.scenario();
        Map<String, Boolean> lost = new LinkedHashMap<>();
        lost.put("wind", !scenario.winds().isEmpty());
        lost.put("eruptions", !scenario.eruptions().isEmpty());
        lost.put("names", !scenario.airports().isPlain());
        lost.put("covered", sky.forecast().airportsCoveredBy(sky.step()) > 0);
        lost.put("place", scenario.place().isPresent());
        lost.put("schedule", !scenario.schedule().equals(Schedule.DAILY));
        return lost.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(entry -> Words.of("loss." + entry.getKey()))
                .toList();
    }
}
