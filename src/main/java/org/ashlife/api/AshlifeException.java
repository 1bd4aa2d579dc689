package org.ashlife.api;

import java.util.function.Supplier;
import org.ashlife.base.Refusal;

/** Input that Ashlife will not take. The message is the command line's: it names the file, the line and the cause. */
public final class AshlifeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private AshlifeException(Refusal refusal) {
        super(refusal.getMessage(), refusal);
    }

    /** Does some work on what was read under this name, which is empty for a text. */
    static <T> T guarding(String name, Supplier<T> work) {
        try {
            return work.get();
        } catch (Refusal | OutOfMemoryError failure) {
            throw new AshlifeException(
                    name.isEmpty()
                            ? Refusal.from(failure)
                            : Refusal.from(failure).in(name));
        }
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
