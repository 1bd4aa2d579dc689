/** Places on Earth: the projection, and the coastlines, airports and volcanoes that ship with the program. */
@NullMarked
package org.ashlife.ash.geo;

import org.jspecify.annotations.NullMarked;
