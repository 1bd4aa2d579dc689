/** Checking stored histories against the rule, and finding out what becomes of a pattern. */
@NullMarked
package org.ashlife.life.analysis;

import org.jspecify.annotations.NullMarked;
