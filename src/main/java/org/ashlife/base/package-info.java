/** What every part needs: words in two languages, text and files, refusals, cores and cancelling. */
@NullMarked
package org.ashlife.base;

import org.jspecify.annotations.NullMarked;
