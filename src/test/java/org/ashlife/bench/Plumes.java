package org.ashlife.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.ashlife.ash.geo.Volcano;
import org.ashlife.ash.plume.Eruption;
import org.ashlife.ash.plume.EruptionFile;
import org.ashlife.ash.plume.Outlook;
import org.ashlife.ash.plume.Plume;
import org.ashlife.ash.plume.Vent;
import org.ashlife.base.Source;

/** Times 48 hours of an eruption as a whole process, and an edit's way to the window's table. */
final class Plumes {
    private Plumes() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        // So high a plume in the trade winds keeps most of its ash in the air, which is the slowest case.
        List<List<String>> cases = List.of(
                List.of("--volcano", "Pinatubo", "--height", "25", "--duration", "1", "--winds", "july"),
                List.of("--volcano", "Etna", "--height", "12", "--duration", "48", "--winds", "january"),
                List.of("datasets/st-helens.json", "--start", "1980-05-18T12:00Z"));
        for (List<String> options : cases) {
            for (int particles : List.of(100_000, 1_000_000)) {
                double[] seconds = new double[3];
                long megabytes = 0;
                for (int i = 0; i < seconds.length; i++) {
                    Processes.Result result = Processes.ashlife(
                            Stream.concat(Stream.of("plume", "--hours", 48, "--particles", particles), options.stream())
                                    .toArray());
                    if (result.status() != 0) {
                        throw new IllegalStateException(result.err());
                    }
                    seconds[i] = result.seconds();
                    megabytes = result.megabytes();
                }
                Arrays.sort(seconds);
                System.out.printf(
                        Locale.ROOT, "%s, %,d particles: %.2f s, %d MB%n", options, particles, seconds[1], megabytes);
            }
        }
        Eruption helens = Source.read(Path.of("datasets", "st-helens.json"), warning -> {}, EruptionFile::read);
        Eruption etna =
                Eruption.of(Vent.usual(Volcano.named("Etna")), helens.start()).toItsEnd();
        for (Eruption eruption :
                List.of(helens, etna, etna.with(new Vent(etna.vent().volcano(), 14, 100)))) {
            double[] seconds = new double[7];
            for (int i = 0; i < seconds.length; i++) {
                long started = System.nanoTime();
                Outlook.of(
                        Plume.SIMULATION
                                .advance(Plume.of(eruption), eruption.lastTick() / 2)
                                .cloud(),
                        tick -> {});
                seconds[i] = (System.nanoTime() - started) / 1e9;
            }
            Arrays.sort(seconds);
            System.out.printf(
                    Locale.ROOT,
                    "%s to %.1f km, the map at half time and then the table: %.2f s%n",
                    eruption.vent().volcano().name(),
                    eruption.vent().top(),
                    seconds[3]);
        }
    }
}
