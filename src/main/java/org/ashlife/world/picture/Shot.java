package org.ashlife.world.picture;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ashlife.base.Content;
import org.ashlife.base.Refusal;
import org.ashlife.world.Look;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.ashlife.world.timeline.Cycle;

/**
 * An order for a picture of a run, from the window or the command line.
 *
 * @param region what to show; if empty, all that there is to see in any of the frames
 * @param cell pixels a cell, if that is not to be chosen to suit the kind
 * @param width the pixels across a smooth map, likewise
 * @param title the name that stands under a map
 */
public record Shot(
        Kind kind,
        Ticks ticks,
        Region region,
        OptionalInt cell,
        OptionalInt width,
        Theme theme,
        boolean legend,
        double framesASecond,
        String title) {
    /** Browsers slow down any GIF that asks for more. */
    private static final int FASTEST = 50;

    private static final double SLOWEST = 0.1;
    private static final int WIDEST = 5000;

    public enum Kind {
        PNG("png", Camera.USUAL_SIDE, 1),
        SVG("svg", Camera.USUAL_SIDE, 1),
        GIF("gif", 600, 10_000),
        /** Numbered steps side by side, for a handout. */
        STRIP("png", 280, 48);

        public final String extension;
        private final int side;
        private final int mostFrames;

        Kind(String extension, int side, int mostFrames) {
            this.extension = extension;
            this.side = side;
            this.mostFrames = mostFrames;
        }

        public boolean isRange() {
            return mostFrames > 1;
        }
    }

    /** Every so many ticks, from the first up to the last at most. */
    public record Ticks(long first, long last, long every) {
        /** One whole period, which loops without a seam. */
        public static Ticks of(Cycle cycle) {
            return new Ticks(cycle.start(), cycle.start() + cycle.period() - 1, 1);
        }

        public long count() {
            return (last - first) / every + 1;
        }

        LongStream stream() {
            return LongStream.range(0, count()).map(i -> first + i * every);
        }
    }

    public Shot {
        if (ticks.last < ticks.first) {
            throw Refusal.of("export.backwards");
        }
        if (ticks.count() > kind.mostFrames) {
            throw Refusal.of("limit.frames", kind.mostFrames);
        }
        if (!(framesASecond >= SLOWEST && framesASecond <= FASTEST)) {
            throw Refusal.of("limit.rate", SLOWEST, FASTEST);
        }
        if (width.stream().anyMatch(pixels -> pixels < Footer.NARROWEST || pixels > WIDEST)) {
            throw Refusal.of("limit.pictureWidth", Footer.NARROWEST, WIDEST);
        }
        // A handout is for paper.
        theme = kind == Kind.STRIP ? Theme.LIGHT : theme;
    }

    /** Shows few frames slowly and many fast. */
    public static double usualRate(long frames) {
        return frames <= 12 ? 2.5 : frames <= 30 ? 5 : 10;
    }

    /** The file. It reports each tick as it gets there, and {@code captions} names the steps of a strip. */
    public Content content(Film film, LongFunction<String> captions, LongConsumer progress) {
        Supplier<Stream<Look>> looks = looks(film, progress);
        Camera camera = camera(looks);
        return switch (kind) {
            case SVG -> camera.svg(looks.get().findFirst().orElseThrow());
            case GIF -> Gif.of(looks.get().map(camera::image), framesASecond);
            case PNG, STRIP -> Images.png(still(camera, looks.get(), captions));
        };
    }

    /** What the file will look like. An animation is shown by its last frame. */
    public BufferedImage preview(Film film, LongFunction<String> captions) {
        Supplier<Stream<Look>> looks = looks(film, tick -> {});
        LongStream last = ticks.stream().skip(ticks.count() - 1);
        return still(camera(looks), kind == Kind.GIF ? film.looks(last, theme) : looks.get(), captions);
    }

    /** The frames are gone through twice, to frame them and to draw them. One alone is worth keeping. */
    private Supplier<Stream<Look>> looks(Film film, LongConsumer progress) {
        Supplier<Stream<Look>> computed = () -> film.looks(ticks.stream().peek(progress), theme);
        return ticks.count() == 1 ? computed.get().toList()::stream : computed;
    }

    private Camera camera(Supplier<Stream<Look>> looks) {
        Region shown = region.isEmpty() ? Camera.framing(looks.get()) : region;
        Look first = looks.get().findFirst().orElseThrow();
        boolean smooth = !(first instanceof Look.OfGrid) && cell.isEmpty();
        if (width.isPresent() && !smooth) {
            throw Refusal.of("export.widthOfMaps");
        }
        boolean captioned = legend && kind != Kind.STRIP;
        Camera camera = smooth
                ? Camera.across(shown, width.orElse(kind.side), theme, captioned)
                : Camera.on(shown, first.lattice(), cell, kind.side, theme, captioned);
        return camera.titled(title);
    }

    private BufferedImage still(Camera camera, Stream<Look> looks, LongFunction<String> captions) {
        if (kind != Kind.STRIP) {
            return camera.image(looks.findFirst().orElseThrow());
        }
        List<BufferedImage> images = new ArrayList<>();
        Look last = looks.peek(look -> images.add(camera.image(look)))
                .reduce((earlier, later) -> later)
                .orElseThrow();
        return Images.strip(
                images,
                ticks.stream().mapToObj(captions).toList(),
                camera,
                across -> legend ? Footer.of(last, title, false, across) : Footer.NONE);
    }
}
