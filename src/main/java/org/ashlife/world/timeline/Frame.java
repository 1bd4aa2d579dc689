package org.ashlife.world.timeline;

/** A world at a tick: a generation of Life, or a step of the ash cloud. */
public record Frame<S>(long tick, S world) {}
