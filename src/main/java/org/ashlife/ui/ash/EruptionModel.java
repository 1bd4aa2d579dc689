package org.ashlife.ui.ash;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.ashlife.ash.geo.Place;
import org.ashlife.ash.geo.Site;
import org.ashlife.ash.plume.Arrivals;
import org.ashlife.ash.plume.Band;
import org.ashlife.ash.plume.Eruption;
import org.ashlife.ash.plume.EruptionKind;
import org.ashlife.ash.plume.EruptionLook;
import org.ashlife.ash.plume.Plume;
import org.ashlife.ash.plume.Showing;
import org.ashlife.ash.wind.Winds;
import org.ashlife.base.Messages;
import org.ashlife.base.Typed;
import org.ashlife.ui.document.DocumentModel;
import org.ashlife.ui.document.Draft;
import org.ashlife.ui.document.Editor;
import org.ashlife.ui.services.TickFormat;
import org.ashlife.world.Cell;
import org.ashlife.world.Look;
import org.ashlife.world.Point;
import org.ashlife.world.Theme;
import org.ashlife.world.WorldKind;
import org.ashlife.world.timeline.Frame;
import org.ashlife.world.timeline.Playhead;
import org.ashlife.world.timeline.Run;
import org.ashlife.world.timeline.Speed;

/** An eruption in the window, with what the user has chosen to see of it. */
final class EruptionModel implements DocumentModel<Plume> {
    final ObjectProperty<Showing> showing = new SimpleObjectProperty<>(Showing.CLOUD);
    final ObjectProperty<Band> band = new SimpleObjectProperty<>(Band.ALL);
    final BooleanProperty arrows = new SimpleBooleanProperty(true);
    final BooleanProperty tracks = new SimpleBooleanProperty(true);
    final Map<Winds, List<Path>> windFiles = new WeakHashMap<>();
    final Prospects prospects = new Prospects();

    /** The choices above, for other threads. */
    private volatile EruptionLook.Style style = EruptionLook.Style.USUAL;

    private volatile Optional<Arrivals> exportedArrivals = Optional.empty();

    private final Editor<Plume> editor = EruptionEditor.of(() -> style.band());

    EruptionModel() {
        Stream.<ObservableValue<?>>of(showing, band, arrows, tracks, prospects.arrivals)
                .forEach(choice -> choice.subscribe((old, now) -> style = new EruptionLook.Style(
                        showing.get(), band.get(), arrows.get(), tracks.get(), prospects.arrivals.get())));
    }

    static Draft<Plume> draft(Eruption eruption) {
        return Draft.of(new EruptionModel(), Plume.of(eruption));
    }

    @Override
    public WorldKind<Plume> kind() {
        return new EruptionKind();
    }

    @Override
    public Look look(Frame<Plume> frame, List<Plume> before, Theme theme) {
        return new EruptionLook(frame.world(), theme, style);
    }

    @Override
    public void prepare(Frame<Plume> frame) {
        EruptionLook.prepare(frame.world(), style);
    }

    /** Tracks and arrivals would give away where the ash goes. */
    @Override
    public Look presented(Frame<Plume> frame, Theme theme, boolean revealed) {
        return new EruptionLook(
                frame.world(),
                theme,
                new EruptionLook.Style(
                        style.showing() == Showing.ARRIVAL && !revealed ? Showing.CLOUD : style.showing(),
                        style.band(),
                        style.arrows(),
                        style.tracks() && revealed,
                        style.arrivals()));
    }

    /** A picture cannot be filled in later, so it waits for the arrivals. */
    @Override
    public Look exported(Frame<Plume> frame, Theme theme) {
        Eruption eruption = frame.world().eruption();
        EruptionLook.Style now = style;
        if (now.showing() == Showing.ARRIVAL) {
            exportedArrivals = Stream.concat(now.arrivals().stream(), exportedArrivals.stream())
                    .filter(known -> known.areOf(eruption))
                    .findFirst()
                    .or(() -> Optional.of(Arrivals.of(eruption, tick -> {})));
        }
        return new EruptionLook(
                frame.world(),
                theme,
                new EruptionLook.Style(now.showing(), now.band(), now.arrows(), now.tracks(), exportedArrivals));
    }

    @Override
    public String answer(Frame<Plume> frame) {
        return listed(frame.world().cloud().underAsh());
    }

    static String listed(Collection<Site> underAsh) {
        return Messages.get(
                "present.underAsh",
                underAsh.size(),
                underAsh.stream().limit(8).map(Site::name).collect(Collectors.joining(", "))
                        + (underAsh.size() > 8 ? ", …" : ""));
    }

    @Override
    public TickFormat ticks(Run<Plume> run) {
        return new TickFormat(TickFormat.HOURS, 0, 1.0 / Eruption.TICKS_AN_HOUR);
    }

    @Override
    public String clock(Frame<Plume> frame) {
        return Typed.text(frame.world().eruption().timeAt(frame.world().hour())) + " UTC";
    }

    @Override
    public Editor<Plume> editor() {
        return editor;
    }

    @Override
    public String size(Plume plume) {
        return Messages.get(
                "eruption.particles",
                plume.cloud().size(),
                plume.cloud().underAsh().size());
    }

    @Override
    public String describe(Plume plume, Cell cell, int countFrom) {
        return located(Place.around(plume.eruption().centre()), cell);
    }

    static String located(Place place, Cell cell) {
        return place.locate(Point.middleOf(cell))
                .map(at -> at.inWords().toString())
                .orElse("");
    }

    @Override
    public NavigableMap<Long, Flag> flags(Plume plume) {
        NavigableMap<Long, Flag> flags = new TreeMap<>();
        Eruption eruption = plume.eruption();
        eruption.edits()
                .puffs()
                .forEach(puff -> flags.put(Math.round(puff.hour() * Eruption.TICKS_AN_HOUR), new Flag("▲", true)));
        eruption.advisory().stream()
                .flatMap(advisory -> advisory.moments().stream())
                .forEach(moment -> flags.put(eruption.tickAt(moment.when()), new Flag("□", false)));
        return flags.tailMap(0L, true);
    }

    @Override
    public String caveat() {
        return Messages.get("ash.caveat");
    }

    @Override
    public Speed usualSpeed(Playhead<Plume> start) {
        return Speed.perSecond(start.length() > 72 * Eruption.TICKS_AN_HOUR ? 30 : 15);
    }
}
