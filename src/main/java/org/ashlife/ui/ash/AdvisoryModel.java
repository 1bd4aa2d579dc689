package org.ashlife.ui.ash;

import java.util.Optional;
import java.util.function.Function;
import org.ashlife.ash.advisory.Moment;
import org.ashlife.ash.plume.AdvisoryKind;
import org.ashlife.ash.plume.Bulletin;
import org.ashlife.ash.plume.Eruption;
import org.ashlife.base.Messages;
import org.ashlife.base.Typed;
import org.ashlife.ui.document.DocumentModel;
import org.ashlife.ui.document.Draft;
import org.ashlife.ui.document.Editor;
import org.ashlife.ui.services.TickFormat;
import org.ashlife.world.Cell;
import org.ashlife.world.WorldKind;
import org.ashlife.world.timeline.Frame;
import org.ashlife.world.timeline.Playhead;
import org.ashlife.world.timeline.Run;
import org.ashlife.world.timeline.Speed;

/** An advisory alone, in the window. It cannot be edited. */
record AdvisoryModel() implements DocumentModel<Bulletin> {
    @Override
    public WorldKind<Bulletin> kind() {
        return new AdvisoryKind();
    }

    @Override
    public String answer(Frame<Bulletin> frame) {
        Moment moment = frame.world().moment();
        return moment.layers().isEmpty()
                ? Messages.capitalised(moment.summary().toString())
                : EruptionModel.listed(frame.world().beneath());
    }

    @Override
    public TickFormat ticks(Run<Bulletin> run) {
        return new TickFormat("clock.moment", 1, 1);
    }

    @Override
    public String clock(Frame<Bulletin> frame) {
        return Typed.text(frame.world().moment().when()) + " UTC";
    }

    @Override
    public Editor<Bulletin> editor() {
        return Editor.none();
    }

    @Override
    public String size(Bulletin bulletin) {
        return bulletin.advisory().origin().toString();
    }

    @Override
    public String describe(Bulletin bulletin, Cell cell, int countFrom) {
        return EruptionModel.located(bulletin.chart().place(), cell);
    }

    @Override
    public boolean hasGraph() {
        return false;
    }

    @Override
    public String caveat() {
        return Messages.get("advisory.caveat");
    }

    @Override
    public Speed usualSpeed(Playhead<Bulletin> start) {
        return Speed.perSecond(0.5);
    }

    @Override
    public Optional<Function<Bulletin, Draft<?>>> copier() {
        return Optional.of(bulletin -> EruptionModel.draft(Eruption.beside(bulletin.advisory())));
    }
}
