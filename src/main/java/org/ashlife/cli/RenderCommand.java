package org.ashlife.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.ashlife.api.Picture;
import org.ashlife.api.Reading;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.world.Theme;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Draws a world as PNG, SVG or an animated GIF, with no display. */
final class RenderCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", descriptionKey = "option.render.file")
    private Path file = Path.of("-");

    @Option(names = "-o", required = true, paramLabel = "OUT", descriptionKey = "option.render.out")
    private Path out = Path.of("-");

    @Option(names = "-n", paramLabel = "N", descriptionKey = "option.render.n")
    private @Nullable String count;

    @Option(names = "--cell", paramLabel = "PIXELS", descriptionKey = "option.render.cell")
    private @Nullable Integer cell;

    @Option(names = "--width", paramLabel = "PIXELS", descriptionKey = "option.render.width")
    private @Nullable Integer width;

    @Option(names = "--theme", paramLabel = "light|dark", descriptionKey = "option.render.theme")
    private Theme theme = Theme.LIGHT;

    @Option(names = "--legend", descriptionKey = "option.render.legend")
    private boolean legend;

    @Option(names = "--fps", paramLabel = "F", descriptionKey = "option.render.fps")
    private @Nullable String rate;

    @Option(names = "--period", descriptionKey = "option.render.period")
    private boolean period;

    @Mixin
    private Options.Cells cells = new Options.Cells();

    @Override
    int run(Terminal terminal) throws IOException {
        if ((period || rate != null) && !out.toString().toLowerCase(Locale.ROOT).endsWith(".gif")) {
            throw Refusal.of("render.gifOnly");
        }
        if (period && count != null) {
            throw Refusal.of("render.periodOrCount");
        }
        protect(file, out);
        Reading reading = cells.reading(terminal);
        Picture picture = terminal.open(file, reading::picture, reading::picture);
        picture = count == null ? picture : picture.at(count);
        picture = period ? picture.ofOnePeriod() : picture;
        picture = cell == null ? picture : picture.withCellSize(cell);
        picture = width == null ? picture : picture.withWidth(width);
        picture = theme == Theme.DARK ? picture.dark() : picture;
        picture = legend ? picture.withLegend() : picture;
        picture = rate == null ? picture : picture.withRate(Typed.decimal(rate));
        try (var progress = new Progress(terminal)) {
            picture.save(out, progress::reachShare);
        }
        return Cli.DONE;
    }
}
