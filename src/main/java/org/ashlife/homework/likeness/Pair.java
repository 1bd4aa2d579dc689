package org.ashlife.homework.likeness;

import java.util.BitSet;
import java.util.Map;

/**
 * Two works that are alike, by their places in the class; the earlier year's places follow the class's. The lines are
 * those that the two share, from 0, by path. A file that shares none is left out.
 */
public record Pair(
        int one, int other, double similarity, Map<String, BitSet> oneLines, Map<String, BitSet> otherLines) {}
