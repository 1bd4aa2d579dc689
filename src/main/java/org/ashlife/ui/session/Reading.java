package org.ashlife.ui.session;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ashlife.base.Messages;
import org.ashlife.ui.document.BackingFile;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.document.Draft;
import org.ashlife.ui.services.Guess;
import org.ashlife.ui.services.Input;
import org.ashlife.ui.services.Notice;
import org.ashlife.world.WorldKind;

/** One file or pasted text on its way into a tab. It asks what cannot be told from the text: its kind, or its symbols. */
record Reading(Opener opener, Input input, String name, Optional<BackingFile> file, boolean pasted) {
    /** Like all here that gives a document or a next step, it is not for the FX thread. A pipe gives its tab no file. */
    static Reading ofFile(Opener opener, Path path) {
        // The stamp comes first, so that a change during the reading is noticed afterwards.
        Optional<BackingFile> file = Optional.of(BackingFile.look(path)).filter(unused -> Files.isRegularFile(path));
        return new Reading(opener, Input.of(path), String.valueOf(path.getFileName()), file, false);
    }

    static Reading ofText(Opener opener, String name, String text) {
        return new Reading(opener, Input.of(name, text), name, Optional.empty(), true);
    }

    /** Reads as far as it can unasked, and gives the next step, for the FX thread. */
    Runnable into(PendingTab tab) {
        List<DocumentType> possible = types();
        return possible.size() == 1
                ? into(tab, possible.get(0))
                : () -> tab.ask(Notice.question(
                        Messages.get("open.which", name),
                        possible.stream()
                                .map(type ->
                                        Notice.answer(type.kind().key(), () -> opener.run(tab, () -> into(tab, type))))
                                .toArray(Notice.Answer[]::new)));
    }

    /** Reads a document's file again, as the type and with the symbols that it had, if those still fit. */
    Document<?> again(String typeKey, String cells) {
        List<DocumentType> possible = types();
        DocumentType type = possible.stream()
                .filter(known -> known.kind().key().equals(typeKey))
                .findFirst()
                .orElse(possible.get(0));
        return read(
                type,
                input.read(type::guess)
                        .map(guess -> cells.equals(guess.alive() + guess.dead()) ? guess.swapped() : guess)
                        .filter(guess -> guess.likely() || cells.equals(guess.dead() + guess.alive())));
    }

    private Runnable into(PendingTab tab, DocumentType type) {
        Optional<Guess> guess = input.read(type::guess);
        Function<Optional<Guess>, Runnable> reading = symbols -> {
            Document<?> document = read(type, symbols);
            return () -> {
                opener.show(tab, document);
                if (pasted) {
                    type.pasted(input, document);
                }
            };
        };
        if (guess.isEmpty() || guess.get().likely()) {
            return reading.apply(guess);
        }
        Consumer<Guess> readOn = chosen -> opener.run(tab, () -> reading.apply(Optional.of(chosen)));
        return () -> tab.ask(guess.get().question(name, readOn));
    }

    private Document<?> read(DocumentType type, Optional<Guess> guess) {
        Input told = guess.map(symbols -> symbols.applyTo(input)).orElse(input);
        Draft<?> draft = pasted ? type.readPasted(told) : type.read(told);
        String own = draft.run().notes().name();
        Document<?> document = opener.document(draft, own.isEmpty() ? name : own);
        file.ifPresent(found -> document.setFile(found.with(found.stamp(), draft.whole() && !told.wasReadInPart())
                .withCells(told.cells().orElse(""))));
        told.tellWarnings(document.notices());
        guess.ifPresent(symbols -> document.notices()
                .tell(symbols.hint(other -> opener.replaceWith(document, () -> read(type, Optional.of(other))))));
        return document;
    }

    private List<DocumentType> types() {
        List<WorldKind<?>> kinds = input.read(source -> WorldKind.likeliest(
                source, opener.types().stream().map(DocumentType::kind).toList()));
        return opener.types().stream()
                .filter(type -> kinds.contains(type.kind()))
                .toList();
    }
}
