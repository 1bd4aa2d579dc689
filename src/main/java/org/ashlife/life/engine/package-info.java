/** The algorithms that step Life: a bit-parallel kernel on packed rows, and HashLife on a quadtree. */
@NullMarked
package org.ashlife.life.engine;

import org.jspecify.annotations.NullMarked;
