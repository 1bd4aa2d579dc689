/** Homework in the window: marking a class, testing a program, comparisons and worksheets. */
@NullMarked
package org.ashlife.ui.homework;

import org.jspecify.annotations.NullMarked;
