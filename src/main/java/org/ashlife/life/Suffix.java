package org.ashlife.life;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ashlife.base.Limits;
import org.ashlife.base.Listings;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;
import org.ashlife.life.engine.Topology;

/** Golly's notation for edges, which follows a rule and a colon: {@code P30,20}, {@code T30+7,20}, {@code K40*,20}. */
final class Suffix {
    private static final String SIDE = "(\\d+)(\\*?)([+-]\\d+)?";
    private static final Pattern FORM = Pattern.compile("([PTKCS])" + SIDE + "(?:," + SIDE + ")?");

    /** One pair of opposite edges. */
    private record Side(int length, boolean starred, long shift) {
        static Side of(Matcher match, int group) {
            long length = Limits.parse(match.group(group));
            Limits.checkBoard(1, Math.max(1, length));
            String shift = match.group(group + 2);
            return new Side((int) length, !match.group(group + 1).isEmpty(), shift == null ? 0 : Limits.parse(shift));
        }

        /** A slide by the whole length is none. */
        int slide() {
            return length == 0 ? 0 : (int) (shift % length);
        }
    }

    private Suffix() {}

    static Topology parse(String typed) {
        Matcher match = FORM.matcher(typed.toUpperCase(Locale.ROOT).replace(" ", ""));
        require(match.matches(), typed, "form");
        char letter = match.group(1).charAt(0);
        Side top = Side.of(match, 2);
        Side side = match.group(5) == null ? new Side(top.length, false, 0) : Side.of(match, 5);
        boolean shifted = top.shift != 0 || side.shift != 0;
        require(letter == 'K' ? !(top.starred && side.starred) : !(top.starred || side.starred), typed, "star");
        require(!shifted || ("TK".indexOf(letter) >= 0 && (top.shift == 0 || side.shift == 0)), typed, "shift");
        require(Math.min(top.length, side.length) > 0 || ("PT".indexOf(letter) >= 0 && !shifted), typed, "endless");
        require(letter != 'S' || top.length == side.length, typed, "sphere");
        if (top.length == 0 && side.length == 0) {
            return Topology.PLANE;
        }
        if (letter == 'K') {
            require((top.starred ? side : top).shift == 0, typed, "shift");
            Topology.Kind twist = top.starred ? Topology.Kind.KLEIN_TOP : Topology.Kind.KLEIN_SIDES;
            return new Topology(twist, top.length, side.length, kleinShift(top), kleinShift(side));
        }
        Topology.Kind kind = switch (letter) {
            case 'P' -> Topology.Kind.WALLED;
            case 'T' -> Topology.Kind.TORUS;
            case 'C' -> Topology.Kind.CROSS;
            default -> Topology.Kind.SPHERE;
        };
        return new Topology(kind, top.length, side.length, top.slide(), side.slide());
    }

    /** On a twisted edge all even shifts are alike, and so are all odd ones. Golly keeps 1, and only on an even side. */
    private static int kleinShift(Side side) {
        return side.slide() != 0 && side.length % 2 == 0 ? 1 : 0;
    }

    private static void require(boolean holds, String typed, String cause) {
        if (!holds) {
            throw Refusal.of("edges.bad", Listings.cut(typed, 1, 60), Words.of("edges.bad." + cause));
        }
    }

    /** With its colon. The plane has none. */
    static String of(Topology edges) {
        if (edges.isPlane()) {
            return "";
        }
        String top = edges.width() + (edges.kind() == Topology.Kind.KLEIN_TOP ? "*" : "") + signed(edges.shiftX());
        String side = edges.height() + (edges.kind() == Topology.Kind.KLEIN_SIDES ? "*" : "") + signed(edges.shiftY());
        return switch (edges.kind()) {
            case WALLED -> ":P" + top + "," + side;
            case TORUS -> ":T" + top + "," + side;
            case KLEIN_TOP, KLEIN_SIDES -> ":K" + top + "," + side;
            case CROSS -> ":C" + top + "," + side;
            case SPHERE -> ":S" + top;
        };
    }

    /** A sentence on edges that are not everyday ones. */
    static Words words(Topology edges) {
        if (!edges.isFinite() && !edges.isPlane()) {
            return Words.of(Messages.key("edges.says.endless", edges.kind()), Math.max(edges.width(), edges.height()));
        }
        return edges.isTwisted()
                ? Words.of(Messages.key("edges.says", edges.kind()), Math.abs(edges.shiftX() + edges.shiftY()))
                : Words.NONE;
    }

    private static String signed(int shift) {
        return shift == 0 ? "" : (shift > 0 ? "+" : "") + shift;
    }
}
