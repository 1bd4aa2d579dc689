/** Marks the outputs that a class has handed in. Nothing in them is run, and no zip is unpacked onto the disk. */
@NullMarked
package org.ashlife.homework.classes;

import org.jspecify.annotations.NullMarked;
