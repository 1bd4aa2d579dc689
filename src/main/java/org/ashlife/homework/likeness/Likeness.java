package org.ashlife.homework.likeness;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ashlife.base.Cancellation;

/**
 * Finds the programs of a class that are alike.
 *
 * <ol>
 *   <li>A program is read as tokens, without comments, strings, imports or layout, and with every name the same:
 *       {@code if (vivos > 3) { morre(x); }} becomes {@code if ( name > 3 ) name ( name )}.
 *   <li>Every 16 tokens in a row are a <i>phrase</i>. Phrases are matched wherever they stand, so moving a function or
 *       adding a line loses only those across the cut.
 *   <li>A phrase that most of the class has is <i>common</i>: the teacher's skeleton, or a loop that everybody writes.
 *       The tokens in no common phrase are a program's <i>own</i>.
 *   <li>The similarity of two programs is the share of their own tokens that lie in phrases which both have.
 * </ol>
 *
 * A high share of very little proves nothing, so a pair must also share enough.
 */
public final class Likeness {
    /** Independent solutions of a small task seldom pass 0.6, and one edited every few lines keeps 0.7 or more. */
    private static final double LEAST_SIMILARITY = 0.65;

    /** About eight lines. It holds for tokens, and for different phrases, since one line repeated is still one line. */
    private static final int LEAST_SHARED = 80;

    /** Two are a pair and never "most", however small the class. */
    private static final int PAIR = 2;

    private final List<Program> programs = new ArrayList<>();
    private final List<BitSet> commonTokens = new ArrayList<>();

    private Likeness(List<Work> works, List<Work> earlier) {
        var known = new HashMap<Long, Phrase>();
        Stream.concat(works.stream(), earlier.stream())
                .forEachOrdered(work -> programs.add(Program.read(work, programs.size(), known)));
        // Each year by itself, as each may have had its own skeleton.
        markCommon(known.values(), 0, works.size());
        markCommon(known.values(), works.size(), programs.size());
        programs.forEach(program -> commonTokens.add(program.tokensIn(phrase -> phrase.common)));
    }

    /** The pairs within the class, and between it and the earlier one: most alike first, and then by their places. */
    public static List<Pair> pairs(List<Work> works, List<Work> earlier) {
        return new Likeness(works, earlier).pairsOfFirst(works.size());
    }

    private void markCommon(Collection<Phrase> phrases, int from, int to) {
        var year = new BitSet();

        for (int place = from; place < to; place++) {
            // Those who handed in next to nothing do not make the others a minority.
            if (programs.get(place).tokens().size() >= LEAST_SHARED) {
                year.set(place);
            }
        }
        for (Phrase phrase : phrases) {
            Cancellation.check();
            phrase.weighIn(year, PAIR);
        }
    }

    private List<Pair> pairsOfFirst(int students) {
        int[][] shared = IntStream.range(0, programs.size())
                .mapToObj(this::countSharedTokens)
                .toArray(int[][]::new);
        var pairs = new ArrayList<Pair>();
        for (int one = 0; one < students; one++) {
            for (int other = one + 1; other < programs.size(); other++) {
                Cancellation.check();
                if (Math.min(shared[one][other], shared[other][one]) >= LEAST_SHARED) {
                    // A program shares all its own tokens with itself.
                    int own = shared[one][one] + shared[other][other];
                    double similarity = (double) (shared[one][other] + shared[other][one]) / own;
                    if (similarity >= LEAST_SIMILARITY && shareEnoughPhrases(one, other)) {
                        pairs.add(new Pair(one, other, similarity, sharedLines(one, other), sharedLines(other, one)));
                    }
                }
            }
        }
        pairs.sort(Comparator.comparingDouble(Pair::similarity).reversed());
        return List.copyOf(pairs);
    }

    /** How many of its own tokens a program shares with each. One pass serves all, as a phrase knows its holders. */
    private int[] countSharedTokens(int place) {
        List<Phrase> phrases = programs.get(place).phrases();
        int[] ownBefore = new int[programs.get(place).tokens().size() + 1];
        for (int at = 1; at < ownBefore.length; at++) {
            ownBefore[at] = ownBefore[at - 1] + (commonTokens.get(place).get(at - 1) ? 0 : 1);
        }
        int[] shared = new int[programs.size()];
        int[] countedTo = new int[programs.size()];
        for (int start = 0; start < phrases.size(); start++) {
            Cancellation.check();
            int end = start + Phrase.LENGTH;
            if (ownBefore[end] > ownBefore[start]) {
                BitSet holders = phrases.get(start).holders;
                for (int other = holders.nextSetBit(0); other >= 0; other = holders.nextSetBit(other + 1)) {
                    shared[other] += ownBefore[end] - ownBefore[Math.max(start, countedTo[other])];
                    countedTo[other] = end;
                }
            }
        }
        return shared;
    }

    private boolean shareEnoughPhrases(int one, int other) {
        Stream<Phrase> shared =
                programs.get(one).phrases().stream().filter(phrase -> !phrase.common && phrase.holders.get(other));
        return shared.distinct().limit(LEAST_SHARED).count() == LEAST_SHARED;
    }

    private Map<String, BitSet> sharedLines(int place, int with) {
        BitSet shared = programs.get(place).tokensIn(phrase -> phrase.holders.get(with));
        shared.andNot(commonTokens.get(place));
        return programs.get(place).linesOf(shared);
    }
}
