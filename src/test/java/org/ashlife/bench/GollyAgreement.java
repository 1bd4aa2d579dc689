package org.ashlife.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ashlife.base.Refusal;
import org.ashlife.base.SafeFile;
import org.ashlife.base.Source;
import org.ashlife.life.Plane;
import org.ashlife.life.World;
import org.ashlife.life.engine.States;
import org.ashlife.life.format.Format;
import org.ashlife.life.format.LifeFile;
import org.ashlife.life.rule.Generations;
import org.ashlife.life.rule.LargerThanLife;
import org.ashlife.life.rule.Rule;
import org.ashlife.life.rule.TwoState;
import org.ashlife.world.Region;

/**
 * Runs every pattern that Golly ships for 100 generations and compares the cells with {@code bgolly}'s, which reads both
 * the original and the files that we write. An argument chooses the patterns whose paths contain it.
 */
public final class GollyAgreement {
    private static final int GENERATIONS = 100;
    /** A larger pattern is written only as a macrocell. */
    private static final double MOST_IN_RLE = 2e7;

    private GollyAgreement() {}

    public static void main(String[] arguments) throws Exception {
        Map<String, Integer> counts = new TreeMap<>();
        try (Stream<Path> all = Files.walk(Processes.PATTERNS)) {
            for (Path file : all.filter(path -> path.toString().matches(".*\\.(rle|lif|mc|mcl)(\\.gz)?"))
                    .filter(path -> arguments.length == 0 || path.toString().contains(arguments[0]))
                    .sorted()
                    .toList()) {
                String verdict = compare(file);
                counts.merge(verdict.replaceFirst("(?s):.*", ""), 1, Integer::sum);
                if (!verdict.equals("agree")) {
                    System.out.println(Processes.PATTERNS.relativize(file) + " " + verdict);
                }
            }
        }
        System.out.println(counts);
        System.exit(counts.containsKey("DIFFER") ? 1 : 0);
    }

    private static String compare(Path file) throws Exception {
        LifeFile start;
        try {
            start = read(file);
        } catch (Refusal refusal) {
            return (refusal.getMessage().matches(".*(JvN29|Nobili32|Hutton32)\\.") ? "refused by name: " : "DIFFER: ")
                    + refusal.withoutFile();
        }
        World ours = start.world().advance(GENERATIONS);
        List<String> differing = new ArrayList<>();
        if (!agree(ours, file, start)) {
            differing.add("the original");
        }
        for (Format format : List.of(Format.RLE, Format.MC)) {

            if (format == Format.RLE
                    ? isSmall(start.world())
                    : start.world().rule().suitsMacrocells()) {
                Path written = Files.createTempFile("ashlife", "." + format.extension());
                SafeFile.write(written, format.content(start));
                if (!agree(ours, written, start) || !read(written).world().equals(start.world())) {
                    differing.add("our " + format);
                }
                Files.delete(written);
            }
        }
        return differing.isEmpty() ? "agree" : (ours.differsFromGolly() ? "B0 on a board: " : "DIFFER: ") + differing;
    }

    /** Golly's RLE leaves out the position, so the two are laid corner to corner. Its macrocells keep it. */
    private static boolean agree(World ours, Path file, LifeFile start) throws Exception {
        Rule rule = ours.rule();
        boolean placed = rule.suitsMacrocells() && (file.toString().contains(".mc") || !isSmall(ours));
        Path result = Files.createTempFile("golly", placed ? ".mc" : ".rle");
        try {
            Processes.golly(
                    algorithm(rule, placed),
                    start.generation() + GENERATIONS,
                    ours.topology().isPlane() ? 4 : 1,
                    file,
                    "-o",
                    result);
            if (Files.size(result) == 0) {
                return false;
            }
            World theirs = read(result).world();
            return placed
                    ? theirs.cells().equals(ours.cells())
                    : cornered(theirs).equals(cornered(ours));
        } finally {
            Files.delete(result);
        }
    }

    private static String algorithm(Rule rule, boolean hashing) {
        return rule instanceof TwoState
                ? hashing ? "HashLife" : "QuickLife"
                : rule instanceof Generations
                        ? "Generations"
                        : rule instanceof LargerThanLife ? "Larger than Life" : "RuleLoader";
    }

    private static boolean isSmall(World world) {
        return world.population().doubleValue() < MOST_IN_RLE;
    }

    private static States<?> cornered(World world) {
        Region box = world.liveBounds();
        return Plane.empty()
                .filledBy(runs -> world.cells()
                        .forEachRun(box, (x, y, length, state) -> runs.add(x - box.x(), y - box.y(), length, state)))
                .cells();
    }

    private static LifeFile read(Path file) {
        return Source.read(file, warning -> {}, LifeFile::read);
    }
}
