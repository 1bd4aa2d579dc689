/** Ash in the window: the puzzle, eruptions and advisories. */
@NullMarked
package org.ashlife.ui.ash;

import org.jspecify.annotations.NullMarked;
