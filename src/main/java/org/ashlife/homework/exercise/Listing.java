package org.ashlife.homework.exercise;

import org.ashlife.base.Words;

/** A text that is shown as it was written, such as an input or a compiler's errors. */
public record Listing(Words title, String text) {}
