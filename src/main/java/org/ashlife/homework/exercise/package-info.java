/** What any exercise is: its inputs, its answers, and an answer set beside the right one. */
@NullMarked
package org.ashlife.homework.exercise;

import org.jspecify.annotations.NullMarked;
