package org.ashlife.ash.plume;

import java.util.OptionalDouble;
import org.ashlife.ash.geo.Site;

/**
 * The ash's stay over one airport, in hours after the start.
 *
 * @param clears when it last left; empty while it is there
 * @param lasts the hours under ash, less any gaps
 */
public record Visit(Site airport, double arrives, OptionalDouble clears, double lasts) {}
