/** Grids of cells as people write them: rows, size lines and labels. */
@NullMarked
package org.ashlife.world.reading;

import org.jspecify.annotations.NullMarked;
