package org.ashlife.ui.ash;

import java.util.List;
import java.util.Optional;
import org.ashlife.ash.advisory.AdvisoryReader;
import org.ashlife.ash.plume.AdvisoryKind;
import org.ashlife.base.Source;
import org.ashlife.ui.document.Draft;
import org.ashlife.ui.session.DocumentType;

/** Official advisories, from a file or the clipboard. */
public final class AdvisoryType implements DocumentType {
    @Override
    public AdvisoryKind kind() {
        return new AdvisoryKind();
    }

    @Override
    public Draft<?> restore(Source source) {
        return Draft.of(new AdvisoryModel(), kind().read(source));
    }

    @Override
    public List<String> examples() {
        return List.of("exercise-advisory.txt");
    }

    @Override
    public Optional<String> firstExample() {
        return Optional.empty();
    }

    @Override
    public boolean opensWhenPasted(String text) {
        return AdvisoryReader.isOne(text);
    }
}
