/** Pages for a browser or a printer. Each is one file that needs nothing else. */
@NullMarked
package org.ashlife.homework.reports;

import org.jspecify.annotations.NullMarked;
