package org.ashlife.life;

/** What lies beyond a world's cells. */
public enum Edges {
    WALLED,
    WRAPPED,
    UNBOUNDED
}
