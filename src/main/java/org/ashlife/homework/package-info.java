/** Homework: the {@link Tasks}, each in a package of its own, and what marks them. */
@NullMarked
package org.ashlife.homework;

import org.jspecify.annotations.NullMarked;
