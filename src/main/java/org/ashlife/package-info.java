/** The entry point, which wires the two models to the window and the command line. */
@NullMarked
package org.ashlife;

import org.jspecify.annotations.NullMarked;
