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
import org.ashlife.ash.wind.OpenMeteo;
import org.ashlife.ash.wind.WindGrid;
import org.ashlife.ash.wind.WindSources;
import org.ashlife.ash.wind.Winds;
import org.ashlife.base.Refusal;
import org.ashlife.base.Typed;
import org.ashlife.base.Words;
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
            Runnable move = () -> document.edit(EruptionEditor.change(now -> now.with(now.vent(), time, now.winds())));
            // Winds that the user has insisted on are not asked about again.
            if (unfit(shown.winds(), shown.start()).isPresent()) {
                move.run();
            } else {
                ifFit(shown.winds(), time, move);
            }
            return;
        }
        var reader = new WindSources(Optional.of(time), shown.hours(), notice -> {});
        document.jobs().run("job.reading", () -> reader.read(places), winds -> {
            sources.put(winds, places);
            document.edit(EruptionEditor.change(now -> now.with(now.vent(), time, winds)));
        });
    }

    void use(Winds winds) {
        use(winds, () -> {});
    }

    /** Some day's weather takes the start to its first time, unless it covers the start already. */
    private void use(Winds winds, Runnable afterwards) {
        ifFit(winds, startIn(winds, document.world().eruption().start()), () -> {
            document.edit(EruptionEditor.change(now -> now.with(now.vent(), startIn(winds, now.start()), winds)));
            afterwards.run();
        });
    }

    /** The only way online. A start that is typed meanwhile stays, or else the winds are refused. */
    void download() {
        Eruption asked = document.world().eruption();
        document.notices().dismiss(Notice.Tone.TROUBLE);
        document.jobs()
                .track(
                        "job.downloading",
                        job -> OpenMeteo.download(
                                asked.vent().position(),
                                asked.start(),
                                asked.hours(),
                                asked.vent().top(),
                                job::setProgress),
                        winds -> ifFit(
                                winds,
                                document.world().eruption().start(),
                                () -> document.edit(
                                        EruptionEditor.change(now -> now.with(now.vent(), now.start(), winds)))));
    }

    private void ifFit(Winds winds, Instant start, Runnable action) {
        // A start that they do not cover at all is refused by the edit.
        boolean possible = winds.span(start).map(span -> span.allows(start)).orElse(true);
        unfit(winds, start)
                .filter(unused -> possible)
                .ifPresentOrElse(
                        reason -> document.notices().confirm(reason.toString(), "winds.anyway", action), action);
    }

    private Optional<Words> unfit(Winds winds, Instant start) {
        Eruption now = document.world().eruption();
        return winds.unfit(now.vent().position(), now.vent().top(), start, now.hours());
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
            if (winds instanceof WindGrid && !notices.isEmpty()) {
                sources.put(winds, places);
            }
            document.notices().dismiss(Notice.Tone.TROUBLE);
            use(winds, () -> tell(winds, now.start(), notices));
        });
    }

    private void tell(Winds winds, Instant formerStart, List<String> notices) {
        if (!notices.isEmpty()) {
            document.notices().warn(notices.stream().limit(3).collect(Collectors.joining("\n")));
        }
        // The edit may yet be refused, if the volcano lies outside the winds.
        document.whenSettled(() -> {
            Eruption edited = document.world().eruption();
            if (edited.winds().equals(winds) && !edited.start().equals(formerStart)) {
                document.notices().news("winds.startMoved", Typed.text(edited.start()));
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

    private static Instant startIn(Winds winds, Instant start) {
        return winds.firstTime()
                .filter(first -> start.isBefore(first) || !covers(winds, start))
                .orElse(start);
    }

    private static boolean covers(Winds winds, Instant start) {
        return winds.span(start).filter(span -> span.allows(start)).isPresent();
    }
}
