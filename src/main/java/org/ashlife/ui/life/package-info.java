/** Life in the window: its brushes, its side panel, the pattern library and stored histories. */
@NullMarked
package org.ashlife.ui.life;

import org.jspecify.annotations.NullMarked;
