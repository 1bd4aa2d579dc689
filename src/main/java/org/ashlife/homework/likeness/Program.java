package org.ashlife.homework.likeness;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.ashlife.homework.likeness.Lexicon.Token;

/** A work as one row of tokens, with the phrase that starts at each. */
record Program(List<Token> tokens, List<Phrase> phrases) {
    /** Adds the work's phrases to those known, which are kept by their hashes. */
    static Program read(Work work, int place, Map<Long, Phrase> known) {

        var tokens = new ArrayList<Token>();
        new TreeMap<>(work.sources())
                .forEach((path, source) ->
                        Lexicon.of(path).ifPresent(language -> tokens.addAll(language.tokens(path, source))));

        var phrases = new ArrayList<Phrase>();
        for (int start = 0; start + Phrase.LENGTH <= tokens.size(); start++) {
            long hash = 0;
            for (int at = start; at < start + Phrase.LENGTH; at++) {
                hash = hash * 1_000_000_007 + tokens.get(at).symbol();
            }
            Phrase phrase = known.computeIfAbsent(hash, unknown -> new Phrase());
            phrase.holders.set(place);
            phrases.add(phrase);
        }
        return new Program(tokens, phrases);
    }

    /** The tokens that lie in any of the chosen phrases. */
    BitSet tokensIn(Predicate<Phrase> chosen) {
        var covered = new BitSet(tokens.size());
        for (int start = 0; start < phrases.size(); start++) {
            if (chosen.test(phrases.get(start))) {
                covered.set(start, start + Phrase.LENGTH);
            }
        }
        return covered;
    }

    Map<String, BitSet> linesOf(BitSet chosenTokens) {
        var lines = new TreeMap<String, BitSet>();
        chosenTokens.stream()
                .mapToObj(tokens::get)
                .forEach(token -> lines.computeIfAbsent(token.path(), path -> new BitSet())
                        .set(token.line()));
        return lines;
    }
}
