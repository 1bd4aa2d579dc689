package org.ashlife.api;

/** What lies beyond a pattern's cells. Golly's other edges are written as a suffix of the rule. */
public enum Edges {
    /** A finite board, with only dead cells beyond it. */
    WALLED,
    /** A finite board whose opposite edges are joined. */
    WRAPPED,
    /** The plane. */
    UNBOUNDED;

    org.ashlife.life.Edges inside() {
        return org.ashlife.life.Edges.valueOf(name());
    }
}
