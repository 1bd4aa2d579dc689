/** The exercise that prints a board after so many generations. */
@NullMarked
package org.ashlife.homework.judge;

import org.jspecify.annotations.NullMarked;
