package org.ashlife.homework.marking;

import org.jspecify.annotations.Nullable;

/**
 * What the teacher has said about one student.
 *
 * @param share of the points, in place of the one that was earned
 * @param work the fingerprint of the work that it was said about
 */
public record Decision(@Nullable Double share, String comment, String work) {

    boolean isEmpty() {
        return share == null && comment.isBlank();
    }
}
