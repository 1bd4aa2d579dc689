/** A world's look as pixels, PNG, GIF or SVG. It needs no display. */
@NullMarked
package org.ashlife.world.picture;

import org.jspecify.annotations.NullMarked;
