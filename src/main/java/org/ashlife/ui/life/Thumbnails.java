package org.ashlife.ui.life;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import org.ashlife.life.LifeLook;
import org.ashlife.life.World;
import org.ashlife.ui.services.FxImages;
import org.ashlife.ui.services.Job;
import org.ashlife.ui.services.Jobs;
import org.ashlife.world.Look;
import org.ashlife.world.Region;
import org.ashlife.world.Theme;
import org.ashlife.world.picture.Camera;
import org.jspecify.annotations.Nullable;

/** Makes what the rows of a list show when they come into view, two at a time, and keeps the latest. */
final class Thumbnails<K, V> {
    public static final int SIDE = 56;

    private final Jobs jobs;
    private final Function<K, V> maker;
    private final int mostKept;
    private final Semaphore turns = new Semaphore(2, true);
    private final Map<K, V> kept = new LinkedHashMap<>();
    private final Map<Object, Job> wishes = new HashMap<>();

    Thumbnails(Jobs jobs, Function<K, V> maker, int mostKept) {
        this.mostKept = mostKept;
        this.jobs = jobs;
        this.maker = maker;
    }

    /** The pattern in the middle of a square of about so many pixels. */
    public static Image of(World world, int pixels, Theme theme) {
        Region live = world.liveBounds();
        long side = Math.max(5, Math.max(live.width(), live.height())) + 2;
        var square =
                new Region(live.x() - (side - live.width()) / 2, live.y() - (side - live.height()) / 2, side, side);
        Look look = LifeLook.plain(world, theme);
        return FxImages.of(Camera.on(square, look.lattice(), OptionalInt.empty(), pixels, theme, false)
                .image(look));
    }

    /** A square that keeps its room while it has no picture. */
    public static Node framed(ImageView picture, int side) {
        picture.setFitWidth(side);
        picture.setFitHeight(side);
        picture.setPreserveRatio(true);
        var frame = new StackPane(picture);
        frame.setMinSize(side, side);
        frame.setMaxSize(side, side);
        return frame;
    }

    /** A row has one wish at a time, so what has scrolled out of view is given up. */
    void want(Object row, @Nullable K key, Consumer<V> done) {
        Optional.ofNullable(wishes.remove(row)).ifPresent(Job::cancel);
        if (key == null) {
            return;
        }
        V known = kept.get(key);
        if (known != null) {
            done.accept(known);
            return;
        }
        wishes.put(row, jobs.quietly(() -> make(key), made -> {
            kept.put(key, made);
            if (kept.size() > mostKept) {
                kept.remove(kept.keySet().iterator().next());
            }
            done.accept(made);
        }));
    }

    private V make(K key) {
        try {
            turns.acquire();
        } catch (InterruptedException cancelled) {
            throw new CancellationException();
        }
        try {
            return maker.apply(key);
        } finally {
            turns.release();
        }
    }
}
