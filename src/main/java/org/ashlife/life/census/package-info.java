/** Runs random soups until they settle, and counts the objects that they leave. */
@NullMarked
package org.ashlife.life.census;

import org.jspecify.annotations.NullMarked;
