/** Runs a student's program on many inputs, and shrinks the first that it fails. */
@NullMarked
package org.ashlife.homework.programs;

import org.jspecify.annotations.NullMarked;
