package org.ashlife.api;

import static org.ashlife.api.AshlifeException.guarding;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.ashlife.base.Refusal;
import org.ashlife.base.SafeFile;
import org.ashlife.base.Source;
import org.ashlife.life.World;
import org.ashlife.life.identify.Identifier;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.ashlife.world.WorldKind;
import org.ashlife.world.picture.Film;
import org.ashlife.world.picture.Shot;
import org.ashlife.world.timeline.Cycle;
import org.ashlife.world.timeline.Frame;
import org.ashlife.world.timeline.FrameSampler;
import org.ashlife.world.timeline.Run;
import org.ashlife.world.timeline.Simulation;

/**
 * An order for a picture of any world, in the window's colours. It needs no display.
 *
 * <pre>{@code
 * Pattern.parse("bo$2bo$3o!").picture().at(20).save(Path.of("glider.gif"));
 * Picture.read(Path.of("iceland.json")).at(16).dark().save(Path.of("iceland.png"));
 * }</pre>
 */
public final class Picture {
    /** A run, whatever its kind of world. */
    private record Subject<S>(WorldKind<S> kind, S start, String name) {
        long tickAt(String time) {
            return kind.tickAt(start, time);
        }

        WorldKind.Captions captions() {
            return kind.captions(start);
        }

        Film film() {
            Simulation<S> simulation = kind.simulation();
            S first = simulation.advance(start, 0);
            return Film.of(
                    new FrameSampler<>(simulation, Run.from(first), new Frame<>(0, first)),
                    (frame, theme) -> kind.look(frame.world(), theme));
        }

        Shot.Ticks onePeriod() {
            Optional<Cycle> repeat = start instanceof World world
                    ? Identifier.identify(world, generation -> false).outcome().repeat()
                    : Optional.empty();
            return Shot.Ticks.of(repeat.orElseThrow(() -> Refusal.of("render.noPeriod")));
        }
    }

    private final Subject<?> subject;

    /** Empty for one whole period. */
    private final OptionalLong last;

    private final OptionalInt cell;
    private final OptionalInt width;
    private final Theme theme;
    private final boolean legend;
    private final OptionalDouble rate;

    private Picture(
            Subject<?> subject,
            OptionalLong last,
            OptionalInt cell,
            OptionalInt width,
            Theme theme,
            boolean legend,
            OptionalDouble rate) {
        this.subject = subject;
        this.last = last;
        this.cell = cell;
        this.width = width;
        this.theme = theme;
        this.legend = legend;
        this.rate = rate;
    }

    static <S> Picture of(WorldKind<S> kind, S start, String name) {
        return new Picture(
                new Subject<>(kind, start, name),
                OptionalLong.of(0),
                OptionalInt.empty(),
                OptionalInt.empty(),
                Theme.LIGHT,
                false,
                OptionalDouble.empty());
    }

    static <S> Picture read(WorldKind<S> kind, Source source) {
        return of(kind, kind.read(source), source.name());
    }

    /** Of whatever a file holds: Life, an ash map, an eruption or an advisory. {@link Reading} has options. */
    public static Picture read(Path file) {
        return Reading.USUAL.picture(file);
    }

    /** At a generation, at a step of an ash map, or so many hours into an eruption. An animation runs up to there. */
    public Picture at(long time) {
        return at(Long.toString(time));
    }

    /** As {@link #at(long)}, with the time as it is typed, so that an eruption's may be {@code "1.5"}. */
    public Picture at(String time) {
        return new Picture(
                subject, OptionalLong.of(guarding("", () -> subject.tickAt(time))), cell, width, theme, legend, rate);
    }

    /** Of one whole period of a Life pattern, from where it starts to repeat, for a loop. A still picture shows its end. */
    public Picture ofOnePeriod() {
        return new Picture(subject, OptionalLong.empty(), cell, width, theme, legend, rate);
    }

    /** With so many pixels a cell, where the size would be chosen to suit. */
    public Picture withCellSize(int pixels) {
        return new Picture(subject, last, OptionalInt.of(pixels), width, theme, legend, rate);
    }

    /** An eruption or an advisory that is so many pixels wide, from 400 to 5,000. */
    public Picture withWidth(int pixels) {
        return new Picture(subject, last, cell, OptionalInt.of(pixels), theme, legend, rate);
    }

    /** In the dark theme. */
    public Picture dark() {
        return new Picture(subject, last, cell, width, Theme.DARK, legend, rate);
    }

    /** With the title, the day and the legend under an ash map. An eruption always has them. */
    public Picture withLegend() {
        return new Picture(subject, last, cell, width, theme, true, rate);
    }

    /** With so many frames a second in an animation, from 0.1 to 50. */
    public Picture withRate(double framesASecond) {
        return new Picture(subject, last, cell, width, theme, legend, OptionalDouble.of(framesASecond));
    }

    /** The still picture. */
    public BufferedImage toImage() {
        return guarding(subject.name, () -> shot(Shot.Kind.PNG).preview(subject.film(), Long::toString));
    }

    /** Writes a still picture as {@code .png} or {@code .svg}, or an animation as {@code .gif}. */
    public void save(Path file) {
        save(file, share -> {});
    }

    /** As {@link #save(Path)}, telling of its progress from 0 to 1. */
    public void save(Path file, DoubleConsumer progress) {
        String extension = FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT);
        guarding(subject.name, () -> {
            Shot shot = shot(Stream.of(Shot.Kind.values())
                    .filter(known -> known.extension.equals(extension))
                    .findFirst()
                    .orElseThrow(() -> Refusal.of("render.type").in(file)));
            SafeFile.write(
                    file,
                    shot.content(
                            subject.film(),
                            Long::toString,
                            tick -> progress.accept(tick / (shot.ticks().last() + 1.0))));
            return file;
        });
    }

    private Shot shot(Shot.Kind format) {
        Shot.Ticks all =
                last.isEmpty() ? subject.onePeriod() : new Shot.Ticks(0, last.getAsLong(), subject.kind.ticksAFrame());
        Shot.Ticks ticks = format.isRange() ? all : new Shot.Ticks(all.last(), all.last(), 1);
        boolean captioned = switch (subject.captions()) {
            case NEVER -> legend;
            case UNLESS_SIZED -> legend || cell.isEmpty();
            case ALWAYS -> true;
        };
        double speed = rate.orElse(Shot.usualRate(ticks.count()));
        String title = FilenameUtils.getBaseName(subject.name);
        return guarding("", () -> new Shot(format, ticks, Region.EMPTY, cell, width, theme, captioned, speed, title));
    }
}
