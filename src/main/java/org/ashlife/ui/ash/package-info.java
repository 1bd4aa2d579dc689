/** The ash cloud in the window: its brushes, its side panel, the wind and real places. */
@NullMarked
package org.ashlife.ui.ash;

import org.jspecify.annotations.NullMarked;
