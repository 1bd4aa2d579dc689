/** Messages in English and Portuguese. */
@NullMarked
package org.ashlife.text;

import org.jspecify.annotations.NullMarked;
