/** Which kind of world a file holds. */
@NullMarked
package org.ashlife.files;

import org.jspecify.annotations.NullMarked;
