package org.ashlife.ui.document;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A change of size or rule, which asks first if it would drop something.
 *
 * @param loss says what a world would lose, in the user's words. It runs in the background.
 */
public record LossyEdit<S>(Document<S> document, UnaryOperator<S> change, Function<S, Optional<String>> loss) {
    public void start() {
        document.playback().pause();
        document.whenSettled(() -> {
            S checked = document.world();
            Runnable apply = () -> ifStill(checked, () -> document.edit(change));
            Consumer<String> ask =
                    words -> ifStill(checked, () -> document.notices().confirm(words, "edit.anyway", apply));
            document.compute(() -> loss.apply(checked), lost -> lost.ifPresentOrElse(ask, apply));
        });
    }

    /** Another world may lose other cells, so it is checked afresh. */
    @SuppressWarnings("ReferenceEquality")
    private void ifStill(S checked, Runnable action) {
        document.whenSettled(() -> {
            if (document.world() == checked && !document.now().playing()) {
                action.run();
            } else {
                start();
            }
        });
    }
}
