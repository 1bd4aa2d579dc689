/** Text read with its line numbers, refusals that name their place, and saving that is all or nothing. */
@NullMarked
package org.ashlife.io;

import org.jspecify.annotations.NullMarked;
