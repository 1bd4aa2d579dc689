package org.ashlife.ui;

import org.kordamp.ikonli.feather.Feather;

/** Where a drag on the canvas acts. */
enum Tool {
    DRAW(Feather.EDIT_2, "D"),
    LINE(Feather.TRENDING_UP, "L"),
    BOX(Feather.SQUARE, "B"),
    SELECT(Feather.CROP, "S"),
    PAN(Feather.MOVE, "H");

    final Feather icon;
    final String key;

    Tool(Feather icon, String key) {
        this.icon = icon;
        this.key = key;
    }
}
