/**
 * The window and the workspace that every model shares: canvas, tools, transport and files. It knows neither
 * model.
 */
@NullMarked
package org.ashlife.ui;

import org.jspecify.annotations.NullMarked;
