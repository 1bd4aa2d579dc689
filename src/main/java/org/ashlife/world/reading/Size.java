package org.ashlife.world.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ashlife.base.Limits;

/**
 * What the labels above a grid say of its size. A judge file gives a count of generations too.
 *
 * @param firm whether it can only be a size, and not a counter or a statistic
 */
record Size(long line, long rows, long columns, OptionalLong generations, boolean firm) {
    private static final Pattern IN_WORDS = Pattern.compile(
            "(?i)(?:\\b(?:tam|(?<!population )size|dim|ordem)(?!.*popula)[\\p{L} ()]{0,30}|^\\W*n *(?==|:))[ :=(\\[]*(\\d+)(?: *(?:[x×*, ]|por|by) *(\\d+))?\\W*$"
                    + "|^\\W*(?:linhas|rows)\\W*(\\d+)\\W+(?:colunas|columns|cols)\\W*(\\d+)\\W*$"
                    + "|^\\W*(\\d+) *(?:linhas|rows)\\D{1,6}(\\d+) *(?:colunas|columns|cols)\\W*$"
                    + "|^\\W*(?:matriz|matrix|board|tabuleiro|mapa?)\\W*(\\d+) *[x×] *(\\d+)\\W*$"
                    + "|^ *(\\d+)(?: +(\\d+))? *(?://|#|;) *(?:tam|size|dim).*");

    /** Every way to read a size from these labels, the likeliest first. Bare numbers are firm only atop the file. */
    static List<Size> readings(List<Label> labels, boolean atTop) {
        List<Size> readings = new ArrayList<>();
        List<Size> partial = new ArrayList<>();
        boolean counted = false;
        for (int i = 0; i < labels.size(); i++) {
            Label label = labels.get(i);
            counted |= label.generation().isPresent();
            // A size may have a line for each of its numbers.
            String joined = label.text();
            List<Long> numbers = numbersOf(label);
            for (int next = i + 1;
                    next < Math.min(labels.size(), i + 3) && label.numbers().size() < 3;
                    next++) {
                Label longer = Label.of(0, joined + " " + labels.get(next).text());
                if (numbersOf(longer).size() > numbers.size()) {
                    joined = longer.text();
                    numbers = numbersOf(longer);
                }
            }
            if (numbers.isEmpty() || numbers.get(0) == 0) {
                continue;
            }
            boolean firm = (label.numbers().isEmpty() && label.generation().isEmpty())
                    || (atTop && (!counted || label.generation().isPresent()) && !numbers.equals(List.of(1L)));
            readings.add(of(label.line(), numbers, firm));
            if (label.numbers().size() == 1 && numbers.size() > 1) {
                // A side, and then a count of generations.
                partial.add(of(label.line(), label.numbers(), false));
                i += atTop && numbers.get(0) > 1 && labels.get(i + 1).numbers().size() == 1 ? numbers.size() - 1 : 0;
            }
        }
        readings.addAll(partial);
        return readings;
    }

    /** The numbers of a line such as {@code 5 5} or {@code Tamanho: 5x5}. */
    static List<Long> numbersOf(Label label) {
        Matcher words = IN_WORDS.matcher(label.text());
        if (!label.numbers().isEmpty()
                || label.isPlainCounter()
                || label.text().length() > Label.LONGEST
                || !words.find()) {
            return label.numbers();
        }
        return IntStream.rangeClosed(1, words.groupCount())
                .mapToObj(words::group)
                .filter(Objects::nonNull)
                .map(Limits::parse)
                .toList();
    }

    Size turned() {
        return new Size(line, /* rows= */ columns, /* columns= */ rows, generations, firm);
    }

    private static Size of(long line, List<Long> numbers, boolean firm) {
        return new Size(
                line,
                numbers.get(0),
                numbers.get(Math.min(1, numbers.size() - 1)),
                numbers.size() == 3 ? OptionalLong.of(numbers.get(2)) : OptionalLong.empty(),
                firm);
    }
}
