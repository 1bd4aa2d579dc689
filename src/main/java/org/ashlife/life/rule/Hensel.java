package org.ashlife.life.rule;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ashlife.base.Refusal;
import org.ashlife.life.engine.TruthTable;

/**
 * Alan Hensel's letters for the ways to arrange so many neighbours, turned or mirrored. In {@code B2-a/S34q}, a cell is
 * born with two neighbours unless they lie as {@code a}, and survives with any three, or with four that lie as {@code q}.
 */
final class Hensel {
    private static final String LETTERS = "ceaiknjqrytwz";

    /** One to four neighbours, in the order of the letters. Five to seven have the letter of their dead neighbours. */
    private static final List<String> PICTURES = """
            O.. .O.
            .+. .+.
            ... ...

            O.O .O. OO. ... O.. ..O
            .+. O+. .+. O+O .+O .+.
            ... ... ... ... ... O..

            O.O .O. OO. OOO .O. O.O .OO .OO O.. O..
            .+. O+O O+. .+. .+O O+. O+. .+. O+O .+O
            O.. ... ... ... O.. ... ... O.. ... O..

            O.O .O. OOO O.O OO. OOO .O. .OO OO. O.O O.. .OO ..O
            .+. O+O O+. O+O .+O .+. O+O .+O O+O .+O O+O O+. O+O
            O.O .O. ... ... O.. O.. O.. O.. ... O.. O.. O.. O..""".lines().toList();

    private static final Pattern PART = Pattern.compile("([0-8])(-?)([a-z]*)");
    private static final int AROUND = Neighbourhood.MOORE.mask();
    private static final char[] LETTER_OF = letters();

    private Hensel() {}

    private static char[] letters() {
        char[] letters = new char[TruthTable.SIZE];
        for (int count = 1; count <= 4; count++) {
            List<String> rows = PICTURES.subList(4 * count - 4, 4 * count - 1);
            for (int i = 0; 4 * i < rows.get(0).length(); i++) {
                int block = 0;
                for (int bit = 0; bit < 9; bit++) {
                    block |= (rows.get(bit / 3).charAt(4 * i + bit % 3) == 'O' ? 1 : 0) << bit;
                }
                // Mirrored in a diagonal and in the middle row by turns, it goes through all eight attitudes.
                for (int attitude = 0; attitude < 8; attitude++) {
                    block = attitude % 2 == 0 ? transposed(block) : upsideDown(block);
                    letters[block] = LETTERS.charAt(i);
                    letters[count < 4 ? block ^ AROUND : block] = LETTERS.charAt(i);
                }
            }
        }
        return letters;
    }

    static int transposed(int block) {
        int transposed = 0;
        for (int bit = 0; bit < 9; bit++) {
            transposed |= (block >> bit & 1) << (bit % 3 * 3 + bit / 3);
        }
        return transposed;
    }

    static int upsideDown(int block) {
        return block >> 6 | (block & 0b111_000) | (block & 7) << 6;
    }

    /** The count and the letter of the neighbours in a block of nine, such as {@code 2a}. */
    static String name(int block) {
        char letter = LETTER_OF[block & AROUND];
        return Integer.bitCount(block & AROUND) + (letter == 0 ? "" : String.valueOf(letter));
    }

    /** Which neighbours one half of a rule, such as {@code 2-a34}, stands for. */
    static IntPredicate parse(String half) {
        Set<String> names = new HashSet<>();
        Matcher part = PART.matcher(half);
        for (int at = 0; at < half.length(); at = part.end()) {
            if (!part.region(at, half.length()).lookingAt()) {
                throw Refusal.of("rule.bad.symbol", half.substring(at, at + 1));
            }
            String count = part.group(1);
            String known = lettersOf(Integer.parseInt(count));
            boolean except = !part.group(2).isEmpty();
            List<String> given = letters(part.group(3));
            if (except && given.isEmpty()) {
                throw Refusal.of("rule.bad.minus", count);
            }
            for (String letter : given) {
                if (!known.contains(letter)) {
                    throw Refusal.of(known.isEmpty() ? "rule.bad.noLetter" : "rule.bad.letter", count, letter, known);
                }
            }
            for (String letter : known.isEmpty() ? List.of("") : letters(known)) {
                if (given.isEmpty() || given.contains(letter) != except) {
                    names.add(count + letter);
                }
            }
        }
        return block -> names.contains(name(block));
    }

    /** The shortest way to write one half of a rule. */
    static String text(IntPredicate lives) {
        Set<String> names = IntStream.range(0, TruthTable.SIZE)
                .filter(block -> (block & ~AROUND) == 0 && lives.test(block))
                .mapToObj(Hensel::name)
                .collect(Collectors.toSet());
        var text = new StringBuilder();
        for (int count = 0; count <= 8; count++) {
            var with = new StringBuilder();
            var without = new StringBuilder();
            for (String letter : letters(lettersOf(count))) {
                (names.contains(count + letter) ? with : without).append(letter);
            }
            if (!with.isEmpty() || names.contains(Integer.toString(count))) {
                text.append(count)
                        .append(without.isEmpty() ? "" : with.length() <= without.length() + 1 ? with : "-" + without);
            }
        }
        return text.toString();
    }

    /** In alphabetical order. */
    private static String lettersOf(int count) {
        int fewer = Math.min(count, 8 - count);
        int many = fewer == 0 ? 0 : (PICTURES.get(4 * fewer - 4).length() + 1) / 4;
        return letters(LETTERS.substring(0, many)).stream().sorted().collect(Collectors.joining());
    }

    private static List<String> letters(String word) {
        return word.chars().mapToObj(Character::toString).toList();
    }
}
