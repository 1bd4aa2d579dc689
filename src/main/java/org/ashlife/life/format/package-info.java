/** Reading and writing boards, histories and Golly's pattern files. */
@NullMarked
package org.ashlife.life.format;

import org.jspecify.annotations.NullMarked;
