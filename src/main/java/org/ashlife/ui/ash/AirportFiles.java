package org.ashlife.ui.ash;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ashlife.ash.geo.Site;
import org.ashlife.ash.geo.SiteTable;
import org.ashlife.ash.puzzle.Airport;
import org.ashlife.ash.puzzle.AirportTable;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.ash.puzzle.RealMap;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.ash.puzzle.Sky;
import org.ashlife.base.Messages;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.services.Input;
import org.ashlife.ui.services.Notice;
import org.ashlife.ui.session.Exports;

/** Takes a map's airports from a spreadsheet, and writes their days to one. */
final class AirportFiles {
    private record Found(Input input, List<Airport> onMap, int outside) {}

    private AirportFiles() {}

    static void export(Document<Sky> document, Baseline baseline) {
        Forecast forecast = document.world().forecast();
        Optional<AirportTable.Change> change = baseline.forTable();
        Exports.writeTable(document, job -> AirportTable.of(forecast, change));
    }

    /** {@code askForPlace} lets the user put the map on Earth, if it is not yet. */
    static void add(Document<Sky> document, Runnable askForPlace) {
        Scenario scenario = document.world().scenario();
        if (scenario.place().isEmpty()) {
            document.notices().ask(Messages.get("sites.noPlace"), Notice.answer("place.settings", askForPlace));
            return;
        }
        for (Path file : document.services().picker().toOpen(document.folder())) {
            document.jobs().run("job.reading", () -> read(file, scenario), found -> add(document, found));
        }
    }

    private static Found read(Path file, Scenario scenario) {
        Input input = Input.of(file);
        List<Site> sites = input.read(SiteTable::read);
        List<Airport> onMap = RealMap.airports(scenario, sites);
        return new Found(input, onMap, sites.size() - onMap.size());
    }

    private static void add(Document<Sky> document, Found found) {
        document.edit(AshEditor.change(latest -> {
            Set<Airport> present = new HashSet<>(latest.airports());
            return latest.withAirports(latest.airports()
                    .with(found.onMap.stream().filter(present::add).toList()));
        }));
        found.input.tellWarnings(document.notices());
        document.notices().news("sites.imported", found.onMap.size(), found.outside);
    }
}
