package org.ashlife.homework.likeness;

import java.util.BitSet;

/** Some tokens in a row. There is one object for all the programs that have them. */
final class Phrase {
    /** About a line and a half. Shorter ones match by chance, and longer ones are lost to every small edit. */
    static final int LENGTH = 16;

    /** The places of the programs that have it. */
    final BitSet holders = new BitSet();

    boolean common;

    /** Makes it common if most of a group have it, and they are more than a few. */
    void weighIn(BitSet group, int few) {
        int minority = Math.max(few, group.cardinality() / 2);
        common |= holders.cardinality() > minority
                && holders.stream().filter(group::get).count() > minority;
    }
}
