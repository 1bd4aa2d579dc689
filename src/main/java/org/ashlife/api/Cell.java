package org.ashlife.api;

/**
 * A place in a pattern, as in Golly. A finite board has (0, 0) in its middle.
 *
 * @param x grows to the right
 * @param y grows downwards
 */
public record Cell(long x, long y) {}
