/** A run of any simulation, with its checkpoints, its player and undo. */
@NullMarked
package org.ashlife.timeline;

import org.jspecify.annotations.NullMarked;
