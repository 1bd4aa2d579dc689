package org.ashlife.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A line of a grid file that is no row: a title, a size, statistics, or a row with something wrong in it. */
record Label(long line, String text) {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+");
    private static final Pattern NUMBERS_ONLY =
            Pattern.compile("[ \\[(\"]*-?\\d+(?:[ ,;xX×*\\[\\]\"]+-?\\d+){0,2}[ ,;\\])\"]*");
    private static final Pattern SIZE_IN_WORDS = Pattern.compile(
            "(?:\\b(?:tam|size|dim|ordem)[\\p{L}\\uFFFD ]{0,25}|^\\W*n *(?=[=:]))[ :=(\\[]*(\\d+)(?: *(?:[x×*, ]|por|by) *(\\d+))?[\\W]*$"
                    + "|^\\W*(?:linhas|rows)\\W*(\\d+)\\W+(?:colunas|columns|cols)\\W*(\\d+)\\W*$"
                    + "|^\\W*(?:matriz|matrix|board|tabuleiro|mapa?)\\W*(\\d+) *[x×] *(\\d+)\\W*$",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern START = Pattern.compile(
            "\\b(?:ini[ct]ial|original|in[ií\\uFFFD]cio\\b)|(?:^\\W*|\\b(?:ge[nr]|itera|rodada|passo|step|ciclo|turno)[^\\s\\d]*[\\W]*(?:n[º°o.]\\W*)?|^\\W*g\\W*)0+\\b(?![.,]\\d| *[,;/] *\\d| +\\d)",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern WORD = Pattern.compile("\\p{L}{2}");

    /** The numbers of a line that holds one to three and nothing else. */
    static List<Long> numbersIn(String text) {
        if (text.length() > 200 || !NUMBERS_ONLY.matcher(text).matches()) {
            return List.of();
        }
        return NUMBER.matcher(text)
                .results()
                .map(number -> Limits.parse(number.group()))
                .toList();
    }

    List<Long> numbers() {
        return numbersIn(text);
    }

    /** The side, or the rows and columns, of a line such as {@code Tamanho: 5x5}. */
    List<Long> sizeInWords() {
        Matcher size = SIZE_IN_WORDS.matcher(text);
        if (text.length() > 200 || !size.find()) {
            return List.of();
        }
        return IntStream.rangeClosed(1, size.groupCount())
                .mapToObj(size::group)
                .filter(Objects::nonNull)
                .map(Limits::parse)
                .toList();
    }

    boolean startsRun() {
        return text.length() <= 200 && START.matcher(text).find();
    }

    /** The label without its numbers, which all the labels of a history tend to share. */
    String wording() {
        return NUMBER.matcher(text).replaceAll("").strip();
    }

    /**
     * What spoils this line, if it is so like its neighbour that it must have been meant as a row. It is, when it
     * has about as many places as the neighbour and most hold a cell, or when a whole row stands beside other text.
     */
    Optional<String> damage(Row neighbour, Alphabet alphabet) {
        List<String> tokens = tokens(alphabet);
        List<String> places = neighbour.spaced
                ? tokens
                : text.chars()
                        .filter(c -> alphabet.meaning((char) c) != Alphabet.SEPARATOR)
                        .mapToObj(Character::toString)
                        .toList();
        Predicate<String> isCell = place -> place.length() == 1 && alphabet.meaning(place.charAt(0)) >= 0;
        long cells = places.stream().filter(isCell).count();
        int width = neighbour.width;
        boolean digits = places.stream().allMatch(place -> place.length() == 1 && Character.isDigit(place.charAt(0)));
        boolean damaged;
        if (isIndexRuler(tokens) || (digits && places.size() < Math.min(width, 4))) {
            damaged = false;
        } else if (WORD.matcher(text).find()) {
            damaged = (places.size() == width && 2 * cells > width && (neighbour.spaced || tokens.size() == 1))
                    || holdsRow(tokens, neighbour, alphabet);
        } else {
            damaged = (Math.abs(places.size() - width) <= 1
                            && cells > 0
                            && 2 * cells >= places.size()
                            && (neighbour.spaced || places.size() >= width || tokens.size() == 1))
                    || (digits && places.size() == width && width > 1 && alphabet.meaning('0') >= 0)
                    || holdsRow(tokens, neighbour, alphabet);
        }
        return damaged ? places.stream().filter(isCell.negate()).findFirst() : Optional.empty();
    }

    private static boolean holdsRow(List<String> tokens, Row neighbour, Alphabet alphabet) {
        if (!neighbour.spaced) {
            // A short number after a word counts generations.
            return IntStream.range(0, tokens.size())
                    .anyMatch(i -> alphabet.cellsIn(tokens.get(i)) == neighbour.width
                            && (neighbour.width > 5 || (i == 0 && neighbour.width > 3))
                            && tokens.get(i).chars().distinct().count() > 1);
        }
        int streak = 0;
        for (String token : tokens) {
            streak = token.length() == 1 && alphabet.cellsIn(token) == 1 ? streak + 1 : 0;
            if (streak >= Math.max(3, neighbour.width - 1)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isIndexRuler(List<String> tokens) {
        String all = String.join("", tokens);
        return (all.startsWith("0123") || all.startsWith("123") || all.equals("012"))
                && all.chars().allMatch(Character::isDigit);
    }

    private List<String> tokens(Alphabet alphabet) {
        List<String> tokens = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || alphabet.meaning(text.charAt(i)) == Alphabet.SEPARATOR) {
                if (i > start) {
                    tokens.add(text.substring(start, i));
                }
                start = i + 1;
            }
        }
        return tokens;
    }
}
