package org.ashlife.ash.geo;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.ashlife.base.Bundled;
import org.ashlife.base.Table;

/** The large and medium airports with scheduled service, each named by its city. */
public final class WorldAirports {
    /** The large ones come first. */
    public static final List<Site> ALL = Bundled.read(
            "assets/geo/airports.csv",
            source -> Table.rowsOf(source)
                    .map(row -> new Site(
                            row.get(0),
                            row.get(1),
                            row.get(2),
                            new Position(Double.parseDouble(row.get(3)), Double.parseDouble(row.get(4)))))
                    .toList());

    /** Their codes. */
    public static final Set<String> LARGE =
            ALL.stream().takeWhile(Site::isLarge).map(Site::code).collect(Collectors.toUnmodifiableSet());

    private WorldAirports() {}
}
