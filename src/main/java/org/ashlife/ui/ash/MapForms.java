package org.ashlife.ui.ash;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import org.ashlife.ash.geo.Place;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.SiteTable;
import org.ashlife.ash.geo.Volcano;
import org.ashlife.ash.geo.WorldAirports;
import org.ashlife.ash.puzzle.Airports;
import org.ashlife.ash.puzzle.RealMap;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.ash.puzzle.Schedule;
import org.ashlife.ash.puzzle.Sky;
import org.ashlife.base.Messages;
import org.ashlife.base.Typed;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.Form;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.document.LossyEdit;
import org.ashlife.ui.session.Opener;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;

/** The forms that make, fill, resize and place an ash map. */
final class MapForms {
    private MapForms() {}

    static Form newMap(Opener opener) {
        var form = new Form("new.map");
        LongSupplier rows = form.number("form.rows", 20);
        LongSupplier columns = form.number("form.columns", 30);
        return form.onSubmit("form.create", () -> {
            Scenario blank = Scenario.blank(rows.getAsLong(), columns.getAsLong());
            opener.create(Messages.get("document.map"), () -> AshModel.draft(blank));
        });
    }

    static Form random(Document<Sky> document) {
        Region selected = document.selection().box();
        Region region = selected.isEmpty() ? document.world().scenario().extent() : selected;
        var form = new Form(selected.isEmpty() ? "random.title" : "random.selection");
        LongSupplier clouds = form.number("random.clouds", Math.min(3, (long) region.area() / 4 + 1));
        LongSupplier airports = form.number("random.airports", Math.min(8, (long) region.area() / 4));
        return form.onSubmit("random.fill", () -> {
            long cloudCount = clouds.getAsLong();
            long airportCount = airports.getAsLong();
            Scenario.checkRoom(region, cloudCount, airportCount);
            document.edit(
                    AshEditor.change(scenario -> scenario.random(region, cloudCount, airportCount, System.nanoTime())));
        });
    }

    static Form size(Document<Sky> document) {
        Scenario now = document.world().scenario();
        var form = new Form("resize.map");
        LongSupplier rows = form.number("form.rows", now.height());
        LongSupplier columns = form.number("form.columns", now.width());
        return form.onSubmit("resize.apply", () -> {
            Region extent =
                    Scenario.blank(rows.getAsLong(), columns.getAsLong()).extent();
            UnaryOperator<Scenario> resize = scenario -> scenario.resized(extent.height(), extent.width());
            Predicate<Scenario> cuts =
                    map -> !resize.apply(map).resized(map.height(), map.width()).equals(map);
            Function<Sky, Optional<String>> loss =
                    sky -> cuts.test(sky.scenario()) ? Optional.of(Messages.get("resize.cutsMap")) : Optional.empty();
            new LossyEdit<>(document, AshEditor.change(resize), loss).start();
        });
    }

    static Form newRealMap(Opener opener) {
        var form = new Form("new.place");
        VolcanoSearch volcano = form.add(new VolcanoSearch(3));
        TextField reach = form.text("place.reach", 3000);
        TextField square = form.text("place.square", 50);
        TextField hours = form.text("place.hours", 6);
        CheckBox medium = form.add(new CheckBox(Messages.get("place.medium")));
        form.add(Controls.prose(Messages.get("ash.caveatLong"), "muted"));
        medium.setSelected(true);
        return form.onSubmit("form.create", () -> {
            Volcano chosen = volcano.chosen();
            double kilometres = (double) Typed.wholeNumber(reach.getText());
            Scenario empty = RealMap.around(chosen.position(), kilometres, Typed.decimal(square.getText()))
                    .withSchedule(new Schedule(Typed.decimal(hours.getText()), Optional.empty()));
            boolean mediumToo = medium.isSelected();
            opener.create(
                    chosen.name().isEmpty() ? Messages.get("document.map") : chosen.name(),
                    () -> AshModel.draft(empty.withAirports(Airports.NONE.with(RealMap.airports(
                            empty,
                            WorldAirports.ALL.stream()
                                    .filter(site -> mediumToo || site.isLarge())
                                    .toList())))),
                    document -> document.notices().news("place.hint"));
        });
    }

    /** Puts the map on Earth and in time. */
    static Form place(Document<Sky> document) {
        Scenario now = document.world().scenario();
        var form = new Form("place.settings");
        TextField hours = form.text("place.hours", Typed.text(now.schedule().hoursPerStep()));
        TextField start =
                form.text("place.start", now.schedule().start().map(Typed::text).orElse(""));
        start.setPromptText("2010-04-14 06:00");
        Optional<Position> centre = now.place().map(Place::centre);
        TextField latitude = form.text("place.latitude", textOf(centre.map(Position::latitude), ""));
        TextField longitude = form.text("place.longitude", textOf(centre.map(Position::longitude), ""));
        TextField square = form.text("place.square", textOf(now.place().map(Place::kilometres), "50"));
        form.add(Controls.prose(Messages.get("place.settingsHint"), "muted"));
        return form.onSubmit("form.ok", () -> {
            var schedule = new Schedule(
                    Typed.decimal(hours.getText()),
                    Optional.of(start.getText()).filter(text -> !text.isBlank()).map(Typed::time));
            Cell anchor = now.place().map(Place::square).orElse(now.extent().centre());
            boolean nowhere =
                    latitude.getText().isBlank() && longitude.getText().isBlank();
            Optional<Place> place = nowhere
                    ? Optional.empty()
                    : Optional.of(new Place(
                            new Position(SiteTable.degrees(latitude.getText()), SiteTable.degrees(longitude.getText())),
                            anchor,
                            Typed.decimal(square.getText())));
            document.edit(AshEditor.change(latest -> new Scenario(
                    latest.cloud(), latest.eruptions(), latest.airports(), latest.winds(), schedule, place)));
        });
    }

    private static String textOf(Optional<Double> number, String otherwise) {
        return number.map(Typed::text).orElse(otherwise);
    }
}
