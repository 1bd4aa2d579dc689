package org.ashlife.ash.advisory;

import java.util.stream.IntStream;

/** A text in capitals with no white space, since real advisories wrap anywhere. It knows where each character came from. */
final class Squeezed {
    final String text;
    private final String original;
    private final int[] places;

    Squeezed(String written) {
        // A reply by e-mail marks each line that it quotes.
        original = written.replaceAll("(?m)^[ >]+", " ");
        places = IntStream.range(0, original.length())
                .filter(i -> original.charAt(i) > ' ')
                .toArray();
        var squeezed = new StringBuilder();
        for (int place : places) {
            char symbol = original.charAt(place);
            squeezed.append(
                    Character.getType(symbol) == Character.DASH_PUNCTUATION ? '-' : Character.toUpperCase(symbol));
        }
        text = squeezed.toString();
    }

    /** As it was written, on one line. */
    String words(int from, int to) {
        return from >= to
                ? ""
                : original.substring(places[from], places[to - 1] + 1).replaceAll("[\\s\\p{Cc}]+", " ");
    }

    long line(int at) {
        return 1
                + original.chars()
                        .limit(places[Math.min(at, places.length - 1)])
                        .filter(symbol -> symbol == '\n')
                        .count();
    }
}
