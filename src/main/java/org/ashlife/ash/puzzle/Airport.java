package org.ashlife.ash.puzzle;

import org.ashlife.world.Cell;

/** An airport. The code, such as KEF, may be empty. */
public record Airport(String name, String code, Cell cell) {
    /** The short text beside its marker. */
    public String label() {
        return code.isEmpty() ? name : code;
    }
}
