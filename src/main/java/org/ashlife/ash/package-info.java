/** The ash cloud: maps, airports, wind, the day on which the cloud reaches each square, and their colours. */
@NullMarked
package org.ashlife.ash;

import org.jspecify.annotations.NullMarked;
