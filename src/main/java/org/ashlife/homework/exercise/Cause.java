package org.ashlife.homework.exercise;

import java.util.Locale;
import org.ashlife.base.Messages;
import org.ashlife.base.Words;

/**
 * A listed mistake that explains the evidence.
 *
 * @param code its name in a table, the same in every language
 * @param key where its words are in the bundle
 * @param detail a sentence on the form that it takes here, or nothing
 */
public record Cause(String code, String key, Words detail) {

    public static Cause of(String code) {
        return new Cause(code, "mistake." + code, Words.NONE);
    }

    public static String codeOf(Enum<?> mistake) {
        return mistake.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Cause with(Words form) {
        return new Cause(code, key, form);
    }

    /** A few words, to go inside a sentence. */
    public String name() {
        return Messages.get(key);
    }

    String remedy() {
        return detail.then(Words.of(key + ".fix")).toString();
    }
}
