/** A run of any simulation, with its checkpoints, its player and undo. */
@NullMarked
package org.ashlife.world.timeline;

import org.jspecify.annotations.NullMarked;
