/** What every kind of world shares: cells and points, regions, looks, and the {@link WorldKind} that ties them together. */
@NullMarked
package org.ashlife.world;

import org.jspecify.annotations.NullMarked;
