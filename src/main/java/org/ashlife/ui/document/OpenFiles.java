package org.ashlife.ui.document;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ashlife.base.Refusal;

/** The files behind a document and behind the other tabs, at one moment. Nothing else may be written over them. */
public record OpenFiles(Optional<BackingFile> own, List<BackingFile> others) {
    /** It looks at the disk, so it is not for the FX thread. */
    public void refuse(Path target, boolean ownToo) {
        BackingFile file = BackingFile.look(target);
        boolean isOwn = own.filter(file::isSameFile).isPresent();
        if (isOwn ? ownToo : others.stream().anyMatch(file::isSameFile)) {
            throw Refusal.of(isOwn ? "export.ownFile" : "save.openElsewhere").in(target);
        }
    }
}
