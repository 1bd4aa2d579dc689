/** The command line: one small class a command. */
@NullMarked
package org.ashlife.cli;

import org.jspecify.annotations.NullMarked;
