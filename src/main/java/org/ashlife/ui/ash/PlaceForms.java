package org.ashlife.ui.ash;

import java.util.Optional;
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
import org.ashlife.ui.session.Opener;

/** The forms that put a map on Earth and in time. */
final class PlaceForms {

    private PlaceForms() {}

    static Form newMap(Opener opener) {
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
            Position position = chosen.position();
            Scenario empty = RealMap.around(
                            position, (double) Typed.wholeNumber(reach.getText()), Typed.decimal(square.getText()))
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

    static Form settings(Document<Sky> document) {
        Scenario now = document.world().scenario();
        var form = new Form("place.settings");
        TextField hours = form.text("place.hours", Typed.text(now.schedule().hoursPerStep()));
        TextField start =
                form.text("place.start", now.schedule().start().map(Typed::text).orElse(""));
        start.setPromptText("2010-04-14 06:00");
        TextField latitude = form.text(
                "place.latitude",
                now.place().map(place -> Typed.text(place.centre().latitude())).orElse(""));
        TextField longitude = form.text(
                "place.longitude",
                now.place().map(place -> Typed.text(place.centre().longitude())).orElse(""));
        TextField square = form.text(
                "place.square",
                now.place().map(place -> Typed.text(place.kilometres())).orElse("50"));
        form.add(Controls.prose(Messages.get("place.settingsHint"), "muted"));
        return form.onSubmit("form.ok", () -> {
            var schedule = new Schedule(
                    Typed.decimal(hours.getText()),
                    Optional.of(start.getText()).filter(text -> !text.isBlank()).map(Typed::time));
            Optional<Place> place = latitude.getText().isBlank()
                            && longitude.getText().isBlank()
                    ? Optional.empty()
                    : Optional.of(new Place(
                            position(latitude, longitude),
                            now.place().map(Place::square).orElse(now.extent().centre()),
                            Typed.decimal(square.getText())));
            document.edit(AshEditor.change(latest -> new Scenario(
                    latest.cloud(), latest.eruptions(), latest.airports(), latest.winds(), schedule, place)));
        });
    }

    private static Position position(TextField latitude, TextField longitude) {
        return new Position(SiteTable.degrees(latitude.getText()), SiteTable.degrees(longitude.getText()));
    }
}
