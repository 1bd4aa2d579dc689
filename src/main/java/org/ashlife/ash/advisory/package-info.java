/** ICAO volcanic ash advisories: what the official centres say, at the times that they state and no others. */
@NullMarked
package org.ashlife.ash.advisory;

import org.jspecify.annotations.NullMarked;
