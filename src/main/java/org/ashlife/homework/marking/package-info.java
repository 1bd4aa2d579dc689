/** The marking of a whole class: what it is marked against, what the teacher decides, and which programs are alike. */
@NullMarked
package org.ashlife.homework.marking;

import org.jspecify.annotations.NullMarked;
