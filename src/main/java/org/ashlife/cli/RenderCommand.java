package org.ashlife.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.ashlife.cli.option.CellsOption;
import org.ashlife.grid.Region;
import org.ashlife.grid.Theme;
import org.ashlife.io.Refusal;
import org.ashlife.io.Typed;
import org.ashlife.picture.Shot;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Draws a world as PNG, SVG or an animated GIF, with no display. */
@Command(name = "render")
final class RenderCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", descriptionKey = "option.render.file")
    private Path file = Path.of("-");

    @Option(names = "-o", required = true, paramLabel = "OUT", descriptionKey = "option.render.out")
    private Path out = Path.of("-");

    @Option(names = "-n", paramLabel = "N", descriptionKey = "option.render.n")
    private @Nullable String count;

    @Option(names = "--cell", paramLabel = "PIXELS", descriptionKey = "option.render.cell")
    private @Nullable Integer cell;

    @Option(names = "--theme", paramLabel = "light|dark", descriptionKey = "option.render.theme")
    private Theme theme = Theme.LIGHT;

    @Option(names = "--legend", descriptionKey = "option.render.legend")
    private boolean legend;

    @Option(names = "--fps", paramLabel = "F", descriptionKey = "option.render.fps")
    private @Nullable String rate;

    @Option(names = "--period", descriptionKey = "option.render.period")
    private boolean period;

    @Mixin
    private CellsOption cells = new CellsOption();

    @Override
    int run(Terminal terminal) throws IOException {
        String extension = FilenameUtils.getExtension(out.toString()).toLowerCase(Locale.ROOT);
        Shot.Kind kind = Stream.of(Shot.Kind.values())
                .filter(known -> known.extension.equals(extension))
                .findFirst()
                .orElseThrow(() -> Refusal.of("render.type").in(out));
        if ((period || rate != null) && kind != Shot.Kind.GIF) {
            throw Refusal.of("render.gifOnly");
        }
        if (period && count != null) {
            throw Refusal.of("render.periodOrCount");
        }
        protect(file, out);
        Scene scene = terminal.read(file, source -> Scene.read(source, cells.symbols()));
        long last = count == null ? 0 : scene.tickOf().applyAsLong(count);
        Shot shot = period
                ? about(file, () -> shot(kind, onePeriod(scene), scene))
                : shot(kind, new Shot.Ticks(kind.isRange() ? 0 : last, last, scene.every()), scene);
        try (var progress = new Progress(terminal, shot.ticks().last())) {
            terminal.write(out, about(file, () -> shot.content(scene.film(), Long::toString, progress::reach)));
        }
        return Cli.DONE;
    }

    private Shot shot(Shot.Kind kind, Shot.Ticks ticks, Scene scene) {
        return new Shot(
                        kind,
                        ticks,
                        Region.EMPTY,
                        cell == null ? OptionalInt.empty() : OptionalInt.of(cell),
                        theme,
                        legend
                                || scene.captions() == Scene.Captions.ALWAYS
                                || (scene.captions() == Scene.Captions.UNLESS_SIZED && cell == null),
                        rate == null ? Shot.usualRate(ticks.count()) : Typed.decimal(rate))
                .titled(FilenameUtils.getBaseName(file.toString()));
    }

    private static Shot.Ticks onePeriod(Scene scene) {
        return Shot.Ticks.of(scene.repeat().get().orElseThrow(() -> Refusal.of("render.noPeriod")));
    }
}
