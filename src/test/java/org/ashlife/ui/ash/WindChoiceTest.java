package org.ashlife.ui.ash;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import org.ashlife.ash.plume.EruptionFile;
import org.ashlife.ash.plume.Eruptions;
import org.ashlife.ash.plume.Plume;
import org.ashlife.ash.wind.Level;
import org.ashlife.ash.wind.MeanWinds;
import org.ashlife.ash.wind.Profile;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.services.Notice;
import org.ashlife.ui.session.Sitting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindChoiceTest {
    @Test
    void unfitWindsAreUsedOnlyIfTheUserInsists(@TempDir Path folder) throws IOException {
        Sitting sitting = new Sitting(folder).start();
        Document<?> opened = sitting.open(
                "e.json",
                EruptionFile.content(Eruptions.at(0, -140, MeanWinds.BY_DATE, 1))
                        .asText());
        Document<Plume> document = opened.as((EruptionModel) opened.model());
        Profile low = Profile.steady(List.of(new Level(0, 90, 10), new Level(2, 90, 12)));

        new WindChoice(document, new HashMap<>()).use(low);
        sitting.settle();
        assertThat(sitting.told(Notice.Tone.QUESTION)).contains("end at 2,000 m");
        assertThat(document.world().eruption().winds()).isEqualTo(MeanWinds.BY_DATE);

        sitting.answer("Use them anyway");
        sitting.settle();
        assertThat(document.world().eruption().winds()).isEqualTo(low);
    }
}
