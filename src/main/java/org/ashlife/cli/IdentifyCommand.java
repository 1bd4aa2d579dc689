package org.ashlife.cli;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.ashlife.api.Cell;
import org.ashlife.api.Outcome;
import org.ashlife.api.Pattern;
import org.ashlife.api.Reading;
import org.ashlife.base.Json;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Says what becomes of a Life pattern. */
final class IdentifyCommand extends Subcommand.Filter {
    @Option(names = "--json", descriptionKey = "option.identify.json")
    private boolean json;

    @Option(names = "--details", descriptionKey = "option.identify.details")
    private boolean details;

    @Mixin
    private RuleOptions rule = new RuleOptions();

    @Override
    int run(Terminal terminal) throws IOException {
        protect(file, out);
        Reading reading = rule.reading(terminal);
        Pattern pattern = terminal.open(file, reading::pattern, reading::pattern);
        Outcome outcome;
        try (var progress = new Progress(terminal)) {
            outcome = pattern.identify(progress::reachShare);
        }
        terminal.write(
                out,
                json ? Json.line(fields(outcome)) : Terminal.line(details ? outcome.details() : outcome.toString()));
        return Cli.DONE;
    }

    private static Map<String, Object> fields(Outcome outcome) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("outcome", outcome.fate().name().toLowerCase(Locale.ROOT));
        fields.put("generation", outcome.generation());
        fields.put("period", outcome.period().stream().boxed().findAny());
        fields.put("dx", outcome.shift().map(Cell::x));
        fields.put("dy", outcome.shift().map(Cell::y));
        fields.put("population", outcome.population());
        fields.put("objects", outcome.objects());
        fields.put("apgcode", outcome.apgcode());
        fields.put("speed", outcome.speed());
        fields.put("mod", outcome.mod());
        fields.put("heat", outcome.heat());
        fields.put("volatility", outcome.volatility());
        fields.put("emits", Optional.of(outcome.emits()).filter(some -> !some.isEmpty()));
        return fields;
    }
}
