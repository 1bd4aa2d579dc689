package org.ashlife.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ashlife.io.Refusal;
import org.ashlife.io.SafeFile;
import org.ashlife.io.Source;
import org.ashlife.life.Board;
import org.ashlife.life.format.Format;
import org.ashlife.life.format.LifeFile;

/** Compares every pattern that Golly ships for Life-like rules: after 100 generations, and as we write it. */
public final class GollyAgreement {
    private GollyAgreement() {}

    public static void main(String[] arguments) throws Exception {
        Map<String, Integer> counts = new TreeMap<>();
        try (Stream<Path> all = Files.walk(Processes.PATTERNS)) {
            for (Path file : all.filter(path -> Processes.PATTERNS
                            .relativize(path)
                            .toString()
                            .matches("(Life|Life-Like|HashLife)/.*\\.(rle|lif|mc)(\\.gz)?"))
                    .sorted()
                    .toList()) {
                String verdict = compare(file);
                counts.merge(verdict.replaceFirst(":.*", ""), 1, Integer::sum);
                if (!verdict.equals("agree")) {
                    System.out.println(file.getFileName() + " " + verdict);
                }
            }
        }
        System.out.println(counts);
        System.exit(counts.containsKey("DIFFER") ? 1 : 0);
    }

    private static String compare(Path file) throws Exception {
        List<String> warnings = new ArrayList<>();
        LifeFile start;
        try {
            start = Source.read(file, warnings::add, LifeFile::read);
        } catch (Refusal refusal) {
            return "refused: " + refusal.getMessage();
        }
        if (warnings.stream().anyMatch(warning -> warning.contains("LifeHistory"))) {
            return "LifeHistory";
        }
        String ours = start.world().advance(100).population().toString();
        List<String> theirs = new ArrayList<>(List.of(golly(file, start)));
        for (Format format :
                start.world().population().doubleValue() < 2e7 ? List.of(Format.RLE, Format.MC) : List.of(Format.MC)) {
            Path written = Files.createTempFile("ashlife", "." + format.extension());
            SafeFile.write(written, format.content(start));
            theirs.add(golly(written, start));
            Files.delete(written);
        }
        return theirs.stream().allMatch(ours::equals)
                ? "agree"
                : "DIFFER: " + ours + " here, " + theirs + " in Golly from the file and from what we wrote";
    }

    /** Golly's HashLife cannot run B0, and its QuickLife cannot read macrocells. */
    private static String golly(Path file, LifeFile start) throws Exception {
        boolean quick = !file.toString().contains(".mc");
        return Processes.golly(
                        quick ? "QuickLife" : "HashLife",
                        start.generation() + 100,
                        start.world() instanceof Board ? 1 : 4,
                        file)
                .population();
    }
}
