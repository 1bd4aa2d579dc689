package org.ashlife.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.io.FilenameUtils;
import org.ashlife.ash.advisory.Advisory;
import org.ashlife.ash.plume.Eruption;
import org.ashlife.ash.plume.EruptionFile;
import org.ashlife.ash.plume.GeoJson;
import org.ashlife.ash.plume.Outlook;
import org.ashlife.ash.plume.Tables;
import org.ashlife.ash.plume.Track;
import org.ashlife.ash.plume.Vent;
import org.ashlife.ash.wind.MeanWinds;
import org.ashlife.ash.wind.WindGrid;
import org.ashlife.base.Content;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.base.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs an eruption, and says when its ash is over each airport. */
@Command(name = "plume")
final class PlumeCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "option.plume.file")
    private @Nullable Path file;

    @Mixin
    private EruptionOptions options = new EruptionOptions();

    @Option(names = "--track", paramLabel = "KM", descriptionKey = "option.plume.track")
    private @Nullable String track;

    @Option(names = "-o", paramLabel = "OUT", descriptionKey = "option.plume.out")
    private @Nullable Path out;

    @Override
    int run(Terminal terminal) throws IOException {
        String kind = FilenameUtils.getExtension(
                String.valueOf(out).toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", ""));
        if (file == null && !options.namesAPlace()) {
            throw Refusal.of("plume.noPlace");
        }
        if (kind.matches("png|svg|gif")) {
            throw Refusal.of("plume.noPicture");
        }
        if (track != null && kind.endsWith("json")) {
            throw Refusal.of("plume.trackIsTable");
        }
        for (String source : options.winds) {
            protect(Path.of(source), out);
        }
        Eruption eruption =
                options.over(file == null ? Optional.empty() : Optional.of(read(terminal, kind)), terminal::warn);
        if (eruption.advisory().filter(Advisory::exercise).isPresent()) {
            terminal.warn(Messages.get("advisory.exercise"));
        }
        if (eruption.winds() instanceof MeanWinds mean && options.winds.isEmpty()) {
            terminal.warn(Messages.get("plume.meanWinds", mean.title()));
        }
        if (kind.equals("json")) {
            eruption.doubts().forEach(words -> terminal.warn(words.toString()));
            terminal.write(
                    out,
                    EruptionFile.content(
                            eruption.winds() instanceof WindGrid grid && !options.winds.isEmpty()
                                    ? eruption.with(
                                            eruption.vent(),
                                            eruption.start(),
                                            grid.during(eruption.start(), eruption.hours()))
                                    : eruption));
        } else if (track != null) {
            terminal.write(out, Tables.of(track(eruption, Typed.decimal(track), terminal)));
        } else {
            run(eruption, kind.equals("geojson"), terminal);
        }
        return Cli.DONE;
    }

    /** A saved eruption may be saved over, unless the winds that it stores would be lost. */
    private Eruption read(Terminal terminal, String kind) throws IOException {
        if (!kind.equals("json") || (Terminal.replaces(out, file) && !terminal.read(file, EruptionFile::isSaved))) {
            protect(file, out);
        }
        Eruption saved = terminal.read(file, EruptionFile::read);
        if (!options.winds.isEmpty() && !(saved.winds() instanceof MeanWinds)) {
            protect(file, out);
        }
        return saved;
    }

    private void run(Eruption eruption, boolean outlines, Terminal terminal) throws IOException {
        var notices = new AtomicReference<List<Words>>(List.of());
        Content content;
        try (var progress = new Progress(terminal, eruption.lastTick())) {
            if (outlines) {
                String text = GeoJson.of(eruption, cloud -> {
                            progress.reach(cloud.tick());
                            notices.set(cloud.notices());
                        })
                        .asText();
                content = Content.text(writer -> writer.write(text));
            } else {
                Outlook outlook = Outlook.of(eruption, progress::reach);
                notices.set(outlook.notices());
                content = Tables.ofVisits(outlook.visits());
            }
        }
        requireNonNull(notices.get()).forEach(words -> terminal.warn(words.toString()));
        terminal.write(out, content);
    }

    private static Track track(Eruption eruption, double height, Terminal terminal) {
        if (height < 0 || height > Vent.HIGHEST) {
            throw Refusal.of("limit.level", Vent.HIGHEST);
        }
        Track way = Track.of(eruption, List.of(height)).get(0);
        eruption.doubts().forEach(words -> terminal.warn(words.toString()));
        if (way.points().size() <= eruption.lastTick()) {
            terminal.warn(Messages.get(
                    "plume.trackLeaves",
                    (way.points().size() - 1) / Eruption.TICKS_AN_HOUR,
                    eruption.winds().area()));
        }
        return way;
    }
}
