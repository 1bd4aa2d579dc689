package org.ashlife.ui.document;

import org.ashlife.world.timeline.Run;

/**
 * What a document starts from.
 *
 * @param whole false when its file holds more than a save would write back
 * @param opensAt the tick that its file asks to see
 */
public record Draft<S>(DocumentModel<S> model, Run<S> run, boolean whole, long opensAt) {
    public Draft(DocumentModel<S> model, Run<S> run, boolean whole) {
        this(model, run, whole, 0);
    }

    public static <S> Draft<S> of(DocumentModel<S> model, S start) {
        return new Draft<>(model, Run.from(start), true);
    }
}
