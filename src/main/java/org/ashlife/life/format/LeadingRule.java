package org.ashlife.life.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ashlife.base.Source;
import org.ashlife.life.rule.RuleText;

/**
 * A rule that stands before its pattern, as in a forum's post, or alone.
 *
 * @param comments the pattern's own, from just above its header
 * @param header the first line of the pattern, if one follows
 */
public record LeadingRule(RuleText text, List<String> comments, Optional<String> header) {
    /** The rule, if it comes before any pattern. */
    public static Optional<LeadingRule> in(Source source) {
        if (source.headLines()
                .takeWhile(line -> !startsPattern(line) && !RleReader.isBody(line))
                .noneMatch(RuleText::startsAt)) {
            return Optional.empty();
        }
        String line = source.readLine();
        while (line != null && !RuleText.startsAt(line.strip())) {
            line = source.readLine();
        }
        return Optional.ofNullable(line).map(first -> read(first, source));
    }

    /** Reads on from the rule's first line. A pattern above its table is only an example in its description. */
    static LeadingRule read(String first, Source source) {
        var rule = new RuleText.Lines();
        List<String> comments = new ArrayList<>();
        boolean described = false;
        String line = first;
        for (; line != null && !(described && startsPattern(line.strip())); line = source.readLine()) {
            described |= RuleText.startsTransitions(line);
            comments.add(line);
            if (!line.matches("(#(CXRLE|[NOC])( .*)?)?\\s*")) {
                comments.forEach(own -> rule.take(own, source));
                comments.clear();
            }
        }
        if (line == null) {
            comments.forEach(own -> rule.take(own, source));
        }
        comments.removeIf(String::isBlank);
        return new LeadingRule(rule.build(source).orElseThrow(), comments, Optional.ofNullable(line));
    }

    private static boolean startsPattern(String line) {
        return RleReader.isHeader(line) || line.startsWith("[M2]");
    }
}
