package org.ashlife.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.ashlife.eruption.advisory.Advisory;
import org.ashlife.eruption.advisory.AdvisoryReader;
import org.ashlife.eruption.format.GeoJson;
import org.ashlife.eruption.format.Tables;
import org.ashlife.io.Content;
import org.ashlife.io.Refusal;
import org.ashlife.io.Table;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Says what a volcanic ash advisory holds. */
@Command(name = "advisory")
final class AdvisoryCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "option.input")
    private @Nullable Path file;

    @Option(names = "--geojson", descriptionKey = "option.advisory.geojson")
    private boolean geoJson;

    @Option(names = "--airports", descriptionKey = "option.advisory.airports")
    private boolean airports;

    @Option(names = "-o", paramLabel = "OUT", descriptionKey = "option.out")
    private @Nullable Path out;

    @Override
    int run(Terminal terminal) throws IOException {
        if (geoJson && airports) {
            throw Refusal.of("advisory.oneOutput");
        }
        protect(file, out);
        Advisory advisory = terminal.read(file, AdvisoryReader::read);
        if (!geoJson && !airports && !Table.isWorkbook(out)) {
            terminal.write(out, Content.text(text -> text.write(advisory.report())));
            return Cli.DONE;
        }
        advisory.caveats().forEach(terminal::warn);
        terminal.write(out, geoJson ? GeoJson.of(advisory) : Tables.of(advisory));
        return Cli.DONE;
    }
}
