/** Reading and writing ash maps, scenarios and tables of airports. */
@NullMarked
package org.ashlife.ash.format;

import org.jspecify.annotations.NullMarked;
