/** The exercise of the ash puzzle, and the common mistakes in it. */
@NullMarked
package org.ashlife.homework.ash;

import org.jspecify.annotations.NullMarked;
