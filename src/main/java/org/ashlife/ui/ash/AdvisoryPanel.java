package org.ashlife.ui.ash;

import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.ashlife.ash.advisory.Advisory;
import org.ashlife.ash.advisory.ColourCode;
import org.ashlife.ash.advisory.Moment;
import org.ashlife.ash.geo.Site;
import org.ashlife.ash.plume.Bulletin;
import org.ashlife.ash.plume.Eruption;
import org.ashlife.ash.plume.Outlook;
import org.ashlife.ash.plume.Overlap;
import org.ashlife.ash.plume.Plume;
import org.ashlife.base.Messages;
import org.ashlife.base.Words;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.MenuCommand;
import org.ashlife.ui.controls.MenuItems;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.workspace.ViewContext;
import org.kordamp.ikonli.feather.Feather;

/** What an advisory says at each of its times, and the way to run the model beside it. */
final class AdvisoryPanel extends VBox {
    AdvisoryPanel(ViewContext<Bulletin> context) {
        Document<Bulletin> document = context.document();
        Advisory advisory = document.world().advisory();
        VBox heading = Controls.styled(
                new VBox(
                        Controls.prose(advisory.volcano(), "card-title"),
                        Controls.prose(advisory.origin().toString(), "muted")),
                "section");
        advisory.colourCode().ifPresent(code -> heading.getChildren().add(alert(code)));
        if (advisory.exercise()) {
            heading.getChildren().add(Controls.prose(Messages.get("advisory.exercise"), "trouble"));
        }
        var times = new VBox();
        for (int i = 0; i < advisory.moments().size(); i++) {
            long tick = i;
            Moment moment = advisory.moments().get(i);
            var button = new ToggleButton(moment.heading() + "\n"
                    + Messages.capitalised(moment.summary().toString()));
            button.setWrapText(true);
            button.setMinHeight(Control.USE_PREF_SIZE);
            button.setMaxWidth(Double.MAX_VALUE);
            button.setOnAction(event -> {
                document.playback().seek(tick);
                button.setSelected(document.now().tick() == tick);
            });
            context.watch(() -> button.setSelected(document.now().tick() == tick), document.playhead());
            times.getChildren().add(Controls.styled(button, "moment"));
        }
        Label airports = Controls.prose("");
        airports.setId("beneath");
        context.watch(() -> airports.setText(airportsBeneath(document.world())), document.playhead());
        Runnable runModel = () -> context.opener()
                .create(
                        Messages.get("advisory.withModel", advisory.volcano()),
                        () -> EruptionModel.draft(Eruption.beside(advisory)),
                        made -> made.notices().news("advisory.modelHint"));
        Button run = Controls.button(new MenuCommand("advisory.runModel", Feather.WIND, runModel));
        getStyleClass().add("eruption");
        getChildren().addAll(heading, times, run, Controls.section("advisory.airports", airports));
        getChildren().add(Controls.prose(Messages.get("advisory.levelsHint"), "muted"));
        if (!advisory.remark().isEmpty()) {
            getChildren().add(Controls.prose(Messages.get("advisory.remark", advisory.remark()), "muted"));
        }
    }

    private static Label alert(ColourCode code) {
        Color colour = switch (code) {
            case GREEN -> Color.FORESTGREEN;
            case YELLOW -> Color.GOLD;
            case ORANGE -> Color.DARKORANGE;
            case RED -> Color.RED;
        };
        var swatch = new Rectangle(12, 12, colour);
        swatch.setStroke(Color.GRAY);
        Label label = Controls.prose(code.inWords().toString());
        label.setGraphic(swatch);
        return label;
    }

    private static String airportsBeneath(Bulletin bulletin) {
        Set<Site> beneath = bulletin.beneath();
        if (!beneath.isEmpty()) {
            return beneath.stream().map(site -> site.code() + " " + site.name()).collect(Collectors.joining(", "));
        }
        Moment moment = bulletin.moment();
        return moment.needsWords()
                ? Messages.capitalised(moment.summary().toString()) + "."
                : Messages.get("advisory.noAirports");
    }

    /** For the model's panel: a menu that goes to each of the advisory's times, and how well the model overlaps its forecasts. */
    static Node beside(ViewContext<Plume> context, Advisory advisory, Prospects prospects) {
        Document<Plume> document = context.document();
        MenuButton times = Controls.named(new MenuButton(Messages.get("advisory.times")), "advisory.times");
        times.setMaxWidth(Double.MAX_VALUE);
        advisory.moments()
                .forEach(moment -> times.getItems()
                        .add(MenuItems.item(moment.heading() + ": " + moment.summary(), () -> {
                            Eruption now = document.world().eruption();
                            long tick = now.tickAt(moment.when());
                            if (tick < 0 || tick > now.lastTick()) {
                                document.notices().news("advisory.outsideRun");
                            } else {
                                document.playback().seek(tick);
                            }
                        })));
        Label overlaps = Controls.prose("");
        overlaps.setId("overlaps");
        context.watch(
                () -> {
                    List<Overlap> found =
                            prospects.outlook.get().map(Outlook::overlaps).orElse(List.of());
                    Controls.say(
                            overlaps,
                            found.isEmpty() ? "" : Messages.get("advisory.overlaps", byTime(found, advisory)));
                    overlaps.setTooltip(new Tooltip(Messages.get("advisory.overlapTip") + "\n"
                            + Words.joined(
                                    "\n", found.stream().map(Overlap::inWords).toList())));
                    overlaps.setDisable(!prospects.current.get());
                },
                prospects.outlook,
                prospects.current);
        return Controls.styled(new VBox(times, overlaps), "section");
    }

    private static String byTime(List<Overlap> overlaps, Advisory advisory) {
        return overlaps.stream()
                .collect(Collectors.groupingBy(
                        overlap -> overlap.hoursInto(advisory),
                        TreeMap::new,
                        Collectors.mapping(overlap -> overlap.percent() + "%", Collectors.joining("/"))))
                .entrySet()
                .stream()
                .map(time -> Messages.get("advisory.overlapAt", time.getKey(), time.getValue()))
                .collect(Collectors.joining(" · "));
    }
}
