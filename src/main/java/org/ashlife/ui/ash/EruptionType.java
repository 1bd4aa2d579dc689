package org.ashlife.ui.ash;

import java.util.List;
import java.util.Optional;
import org.ashlife.ash.plume.EruptionFile;
import org.ashlife.ash.plume.EruptionKind;
import org.ashlife.base.Source;
import org.ashlife.ui.document.Draft;
import org.ashlife.ui.session.DocumentType;
import org.ashlife.world.WorldKind;

/** Saved eruptions. */
public final class EruptionType implements DocumentType {

    @Override
    public WorldKind<?> kind() {
        return new EruptionKind();
    }

    @Override
    public Draft<?> restore(Source source) {
        return EruptionModel.draft(EruptionFile.read(source));
    }

    @Override
    public List<String> examples() {
        return List.of("st-helens.json");
    }

    /** The first screen has enough without one. */
    @Override
    public Optional<String> firstExample() {
        return Optional.empty();
    }
}
