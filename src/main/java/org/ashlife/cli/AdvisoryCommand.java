package org.ashlife.cli;

import java.io.IOException;
import org.ashlife.ash.advisory.Advisory;
import org.ashlife.ash.advisory.AdvisoryReader;
import org.ashlife.ash.plume.GeoJson;
import org.ashlife.ash.plume.Tables;
import org.ashlife.base.Content;
import org.ashlife.base.Refusal;
import org.ashlife.base.Table;
import picocli.CommandLine.Option;

/** Says what a volcanic ash advisory holds. */
final class AdvisoryCommand extends Subcommand.Filter {
    @Option(names = "--geojson", descriptionKey = "option.advisory.geojson")
    private boolean geoJson;

    @Option(names = "--airports", descriptionKey = "option.advisory.airports")
    private boolean airports;

    @Override
    int run(Terminal terminal) throws IOException {
        if (geoJson && airports) {
            throw Refusal.of("advisory.oneOutput");
        }
        protect(file, out);
        Advisory advisory = terminal.read(file, AdvisoryReader::read);
        if (!geoJson && !airports && !Table.isWorkbook(out)) {
            terminal.write(out, Content.text(text -> text.write(advisory.report() + "\n")));
            return Cli.DONE;
        }
        advisory.caveats().forEach(caveat -> terminal.warn(caveat.toString()));
        terminal.write(out, geoJson ? GeoJson.of(advisory) : Tables.of(advisory));
        return Cli.DONE;
    }
}
