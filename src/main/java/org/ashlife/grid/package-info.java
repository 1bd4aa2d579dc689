/** Cells, regions, shapes and the viewport, and how a world looks, as plain data. */
@NullMarked
package org.ashlife.grid;

import org.jspecify.annotations.NullMarked;
