/** The winds that carry ash, and the readers of the files that they come in. */
@NullMarked
package org.ashlife.ash.wind;

import org.jspecify.annotations.NullMarked;
