package org.ashlife.life.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ashlife.base.Notes;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.life.Plane;
import org.ashlife.life.SoupSymmetry;

/** Reads the address of one of Catagolue's soups. The address says all that there is to know, so nothing is fetched. */
final class SoupAddress {
    private static final Pattern ADDRESS = Pattern.compile(
            "[<`]?\\S*?/hashsoup/([^\\s/]++)/([^\\s/?#>`]++)(?:/([^\\s/?#>`]*+))?/?(?:[?#]\\S*+)?[>`]?");

    private SoupAddress() {}

    static boolean isOne(String line) {
        return line.contains("/hashsoup/") && ADDRESS.matcher(line).matches();
    }

    static LifeFile read(Source source, Overrides overrides) {
        Matcher address = ADDRESS.matcher("");
        while (!address.matches()) {
            address.reset(Objects.requireNonNull(source.readLine()).strip());
        }
        var rule = new NamedRule(source, overrides);
        rule.set(decoded(Objects.requireNonNullElse(address.group(3), "")));
        String seed = decoded(address.group(2));
        Plane cells = SoupSymmetry.named(decoded(address.group(1))).soup(seed);
        for (String line = source.readLine(); line != null; line = source.readLine()) {
            RleReader.skip(source, line.strip());
        }
        return new LifeFile(rule.world(cells, 0), new Notes(seed, "", ""), 0, Format.RLE);
    }

    /** In a path, a plus is no space. */
    private static String decoded(String part) {
        try {
            return URLDecoder.decode(part.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException badEscape) {
            throw Refusal.of("pattern.badSymbol", "%");
        }
    }
}
