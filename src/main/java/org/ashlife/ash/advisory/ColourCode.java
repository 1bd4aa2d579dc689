package org.ashlife.ash.advisory;

import java.util.Optional;
import java.util.stream.Stream;
import org.ashlife.base.Messages;
import org.ashlife.base.Words;

/** An observatory's alert for aviation. It tells of the volcano, not of any cloud. */
public enum ColourCode {
    GREEN,
    YELLOW,
    ORANGE,
    RED;

    /** Nothing for UNKNOWN, NOT GIVEN or NIL. */
    static Optional<ColourCode> of(String capitals) {
        return Stream.of(values())
                .filter(code -> capitals.startsWith(code.name()))
                .findFirst();
    }

    /** As in "Aviation colour code: red". */
    public Words inWords() {
        return Words.of("advisory.colour", Words.of(Messages.key("advisory.colour", this)));
    }
}
