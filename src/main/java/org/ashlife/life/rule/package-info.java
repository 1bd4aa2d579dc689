/** The families of rules, their notations, and Golly's rule files. */
@NullMarked
package org.ashlife.life.rule;

import org.jspecify.annotations.NullMarked;
