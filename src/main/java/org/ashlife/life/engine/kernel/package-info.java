/** Runs a law's circuit on rows of cells: at once, then as generated code, then on vectors. */
@NullMarked
package org.ashlife.life.engine.kernel;

import org.jspecify.annotations.NullMarked;
