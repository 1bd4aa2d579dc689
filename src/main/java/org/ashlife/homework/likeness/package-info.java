/** Which of a class's programs are alike. Start at {@link Likeness}. */
@NullMarked
package org.ashlife.homework.likeness;

import org.jspecify.annotations.NullMarked;
