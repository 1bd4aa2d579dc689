/** The common mistakes in a program for Life, and how the evidence shows them. */
@NullMarked
package org.ashlife.homework.life;

import org.jspecify.annotations.NullMarked;
