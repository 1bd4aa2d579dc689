/** The common mistakes in a program for the ash puzzle. */
@NullMarked
package org.ashlife.homework.ash;

import org.jspecify.annotations.NullMarked;
