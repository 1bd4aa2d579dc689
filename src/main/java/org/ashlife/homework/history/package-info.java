/** The exercise that writes every generation of a board. */
@NullMarked
package org.ashlife.homework.history;

import org.jspecify.annotations.NullMarked;
