package org.ashlife.homework.exercise;

import java.util.AbstractList;
import java.util.Objects;
import java.util.function.IntFunction;

/** Comparisons that are made when asked for, since a history may be long. */
final class Computed extends AbstractList<Comparison> {
    private final int size;
    private final IntFunction<Comparison> maker;

    Computed(int size, IntFunction<Comparison> maker) {
        this.size = size;
        this.maker = maker;
    }

    @Override
    public Comparison get(int index) {
        return maker.apply(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }
}
