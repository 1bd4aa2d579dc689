package org.ashlife.ash.puzzle;

import java.util.List;
import java.util.Locale;
import org.ashlife.base.Content;
import org.ashlife.base.Source;
import org.ashlife.base.Words;
import org.ashlife.world.Look;
import org.ashlife.world.Theme;
import org.ashlife.world.WorldKind;
import org.ashlife.world.reading.GridReader;
import org.ashlife.world.timeline.Run;
import org.ashlife.world.timeline.Simulation;

/** The ash puzzle. A plain map is saved as {@code .mps}, and anything more as JSON. */
public enum PuzzleKind implements WorldKind<Sky> {
    SCENARIO,
    /** Days that were read from a file, so that no scenario would give them again. */
    STORED_DAYS;

    @Override
    public String key() {
        return "genre.ash";
    }

    /** Dots and stars alone could as well be live cells. */
    @Override
    public Claim claim(Source source) {
        if (ScenarioFile.isOne(source)) {
            return source.head().contains("\"ashlife-eruption\"")
                            && !source.head().contains("\"ashlife-scenario\"")
                    ? Claim.NONE
                    : Claim.DECLARED;
        }
        long squares = 0;
        long cells = 0;
        Claim airports = Claim.NONE;
        for (String line : source.headLines().filter(text -> !text.isEmpty()).toList()) {
            String row = line.replaceFirst("^\\d+ +\\d+( +\\d+)? +(?=\\D)", "");
            // Life's plain text has comments, and its judge files have three numbers.
            if (line.startsWith("!") || (squares + cells == 0 && line.matches("\\d+ +\\d+ +\\d+"))) {
                return Claim.NONE;
            } else if (MapFile.isRow(row)) {
                squares += row.length();
                if (airports != Claim.EVIDENT
                        && row.length() > 1
                        && row.toUpperCase(Locale.ROOT).contains("A")) {
                    airports = row.matches("[Aa ]*") ? Claim.LIKELY : Claim.EVIDENT;
                }
            } else if ((squares + cells > 0 || !GridReader.isSize(line)) && row.matches("[01OoXx.*|,;\\[\\] ]+")) {
                cells += row.length();
            }
        }
        if (airports != Claim.NONE && squares > cells) {
            return airports;
        }
        // Only a map has its rows and columns above packed dots and stars, and so Ashlife's own maps never ask.
        return cells > 0 || squares == 0
                ? Claim.NONE
                : source.headLines().limit(1).anyMatch(line -> line.matches("\\d+ \\d+"))
                        ? Claim.LIKELY
                        : Claim.POSSIBLE;
    }

    @Override
    public Sky read(Source source) {
        return Sky.of(ScenarioFile.isOne(source) ? ScenarioFile.read(source) : MapFile.read(source));
    }

    @Override
    public Simulation<Sky> simulation() {
        return Sky.SIMULATION;
    }

    @Override
    public Look look(Sky sky, Theme theme) {
        return new AshLook(sky, theme, 0);
    }

    @Override
    public Captions captions(Sky start) {
        return start.scenario().place().isPresent() ? Captions.UNLESS_SIZED : Captions.NEVER;
    }

    @Override
    public List<String> extensions(Run<Sky> run) {
        if (this == STORED_DAYS) {
            return List.of("mps");
        }
        return run.start().scenario().isPlain() || run.start().step() > 0
                ? List.of("mps", "json")
                : List.of("json", "mps");
    }

    @Override
    public List<Words> losses(Run<Sky> run, String extension) {
        return extension.equals("mps") ? MapFile.losses(run.start()) : List.of();
    }

    /** A scenario holds every day, so it is the same whichever is on screen. */
    @Override
    public Content content(Run<Sky> run, String extension) {
        return extension.equals("mps")
                ? MapFile.content(run.start())
                : ScenarioFile.content(run.start().scenario());
    }

    @Override
    public String lossless(Sky sky) {
        return "json";
    }
}
