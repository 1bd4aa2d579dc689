/** Ashlife as a library: the one package whose names stay from release to release. Start at {@link Pattern}, {@link
 * AshMap} or {@link Picture}. Everything is immutable, and nothing needs setting up or closing. Bad input
 * throws an {@link AshlifeException}. Long work stops with a {@link java.util.concurrent.CancellationException} when its
 * thread is interrupted. */
@NullMarked
package org.ashlife.api;

import org.jspecify.annotations.NullMarked;
