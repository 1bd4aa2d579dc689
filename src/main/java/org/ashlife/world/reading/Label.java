package org.ashlife.world.reading;

import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ashlife.base.Limits;

/**
 * A line of a grid file that is no row: a title, a size, a generation's number or statistics.
 *
 * @param numbers those of a line that holds one to three and nothing else
 * @param rest the text without the generation's word and number
 */
record Label(long line, String text, List<Long> numbers, OptionalLong generation, String rest) {
    static final int LONGEST = 200;

    private static final Pattern NUMBER = Pattern.compile("-?\\d+");
    private static final Pattern NUMBERS_ONLY =
            Pattern.compile("[ \\[(\"]*-?\\d+(?:[ ,;xX×*\\[\\]\"]+-?\\d+){0,2}[ ,;\\])\"]*");
    private static final Pattern GENERATION = Pattern.compile(
            "(?i)(?:\\b(?:ge[nr]|itera|rodada|round|passo|step|ciclo|cycle|turn|tick|day\\b|dia\\b)[^\\s\\d]*\\W*(?:n[º°o.]\\W*)?|^\\W*[gtn]\\W*)(\\d+)");
    /** A statistic or a prompt that only mentions a generation, up to its number. */
    private static final Pattern STATISTIC =
            Pattern.compile("(?i).*(popula|viv[ao]|live|dead|mort|cell|c.lula|total|press|digite).*[:=,] *");

    private static final Pattern BARE_COUNT = Pattern.compile(" *[^\\w ]* ?(0|[1-9]\\d*)(?:/\\d+)? ?[^\\w ]* *");

    static Label of(long line, String text) {
        Matcher generation = GENERATION.matcher(text);
        if (text.length() <= LONGEST
                && generation.find()
                && (generation.start() == 0
                        || !STATISTIC
                                .matcher(text)
                                .region(0, generation.start(1))
                                .matches())) {
            String rest = text.substring(0, generation.start()) + ":" + text.substring(generation.end());
            return new Label(line, text, List.of(), OptionalLong.of(Limits.parse(generation.group(1))), rest);
        }
        List<Long> numbers =
                text.length() <= LONGEST && NUMBERS_ONLY.matcher(text).matches()
                        ? NUMBER.matcher(text)
                                .results()
                                .map(number -> Limits.parse(number.group()))
                                .toList()
                        : List.of();
        return new Label(line, text, numbers, OptionalLong.empty(), text);
    }

    /** The generation, or else a number that stands alone and so may be a counter or a statistic. Negative if neither. */
    long count() {
        Matcher bare = generation.isPresent() || text.length() > LONGEST ? null : BARE_COUNT.matcher(text);
        return bare != null && bare.matches() ? Limits.parse(bare.group(1)) : generation.orElse(-2);
    }

    boolean isFirstCount() {
        return count() == 0 || count() == 1;
    }

    /** Whether it is just a word and a generation, as most are. Nothing more need be asked of it. */
    boolean isPlainCounter() {
        return generation.isPresent()
                && rest.length() <= 2
                && text.length() > 5
                && !text.startsWith("n ")
                && !text.startsWith("N ");
    }
}
