/** An eruption, as particles that the wind carries. It is a teaching model, and gives no concentration. */
@NullMarked
package org.ashlife.ash.plume;

import org.jspecify.annotations.NullMarked;
