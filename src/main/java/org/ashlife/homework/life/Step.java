package org.ashlife.homework.life;

import org.ashlife.life.Board;

/** One board of a program's, with what it was computed from. */
record Step(Past past, Board given) {
    boolean repeats() {
        return given.hasSameCells(past.before());
    }
}
