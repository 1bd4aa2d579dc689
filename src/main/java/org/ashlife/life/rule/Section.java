package org.ashlife.life.rule;

import java.util.List;
import java.util.StringTokenizer;
import java.util.stream.Stream;
import org.ashlife.base.Limits;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;

/** Reads the lines of one part of a rule file. They come without comments, and none is empty. */
interface Section {
    /** {@code number} counts from the line that names the rule. */
    void take(String line, long number);

    RuleFile.Definition build();

    /** A whole number within these bounds. {@code what} is the file's own word for it, or ours. */
    static int number(String text, Object what, int least, int most) {
        long value = text.chars().allMatch(c -> c >= '0' && c <= '9') && !text.isEmpty() ? Limits.parse(text) : -1;
        if (value < least || value > most) {
            throw Refusal.of("ruleFile.number", text, what, least, most);
        }
        return (int) value;
    }

    static int state(String text, int states) {
        return number(text, Words.of("ruleFile.aState"), 0, states - 1);
    }

    static List<String> words(String line, String separators) {
        var words = new StringTokenizer(line, separators);
        return Stream.generate(words::nextToken).limit(words.countTokens()).toList();
    }
}
