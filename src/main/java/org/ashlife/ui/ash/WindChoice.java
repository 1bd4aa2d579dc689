package org.ashlife.ui.ash;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ashlife.ash.plume.Eruption;
import org.ashlife.ash.plume.Plume;
import org.ashlife.ash.wind.WindGrid;
import org.ashlife.ash.wind.WindSources;
import org.ashlife.ash.wind.Winds;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.services.Notice;

/** Changes an eruption's winds and its start, which must suit one another. It notes the files that were read in part. */
record WindChoice(Document<Plume> document, Map<Winds, List<Path>> sources) {

    /** Of a large file only some days were read, so it is read again for others. */
    void setStart(Instant time) {
        Eruption shown = document.world().eruption();
        List<Path> places = sources.get(shown.winds());
        if (places == null
                || (covers(shown.winds(), time)
                        && covers(shown.winds(), time.plusSeconds(Math.round(shown.hours() * 3600))))) {
            document.edit(EruptionEditor.change(now -> now.with(now.vent(), time, now.windsFrom(time))));
            return;
        }
        var reader = new WindSources(Optional.of(time), shown.hours(), notice -> {});
        document.jobs().run("job.reading", () -> reader.read(places), winds -> {
            sources.put(winds, places);
            document.edit(EruptionEditor.change(now -> now.with(now.vent(), time, winds)));
        });
    }

    /** Some day's weather takes the start to its first time, unless it covers the start already. */
    void use(Winds winds) {
        document.edit(EruptionEditor.change(now -> now.with(
                now.vent(),
                covers(winds, now.start()) ? now.start() : winds.firstTime().orElse(now.start()),
                winds)));
    }

    void chooseFiles() {
        load(document.services().picker().toOpen(document.folder()));
    }

    void chooseFolder() {
        load(document.services().picker().folder("winds.folder", document.folder()).stream()
                .toList());
    }

    private void load(List<Path> places) {
        if (places.isEmpty()) {
            return;
        }
        Eruption now = document.world().eruption();
        List<String> notices = new ArrayList<>();
        document.jobs().run("job.reading", () -> read(places, now, notices), winds -> {
            use(winds);
            if (winds instanceof WindGrid && !notices.isEmpty()) {
                sources.put(winds, places);
            }
            document.notices().dismiss(Notice.Tone.TROUBLE);
            if (!notices.isEmpty()) {
                document.notices().warn(notices.stream().limit(3).collect(Collectors.joining("\n")));
            }
            if (!covers(winds, now.start())) {
                // The edit may yet be refused, if the volcano lies outside the winds.
                document.whenSettled(() -> {
                    Eruption edited = document.world().eruption();
                    if (edited.winds().equals(winds) && winds.firstTime().isPresent()) {
                        document.notices().news("winds.startMoved", Typed.text(edited.start()));
                    }
                });
            }
        });
    }

    private static Winds read(List<Path> places, Eruption now, List<String> notices) {
        try {
            return new WindSources(Optional.of(now.start()), now.hours(), notices::add).read(places);
        } catch (Refusal perhapsAnotherDay) {
            notices.clear();
            return new WindSources(Optional.empty(), now.hours(), notices::add).read(places);
        }
    }

    private static boolean covers(Winds winds, Instant start) {
        return winds.span(start).filter(span -> span.allows(start)).isPresent();
    }
}
