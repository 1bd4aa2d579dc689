/** The grid puzzle: a cloud that spreads over a map of airports, a step a day. */
@NullMarked
package org.ashlife.ash.puzzle;

import org.jspecify.annotations.NullMarked;
