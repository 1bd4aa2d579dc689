package org.ashlife.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.ashlife.Pictures;
import org.ashlife.ash.puzzle.MapFile;
import org.ashlife.ash.puzzle.Scenario;
import org.ashlife.ash.puzzle.Sky;
import org.ashlife.base.Content;
import org.ashlife.base.Cores;
import org.ashlife.base.Limits;
import org.ashlife.base.SafeFile;
import org.ashlife.base.Source;
import org.ashlife.bench.Processes.Result;
import org.ashlife.homework.history.History;
import org.ashlife.life.Board;
import org.ashlife.life.Edges;
import org.ashlife.life.Plane;
import org.ashlife.life.RuleSpec;
import org.ashlife.life.World;
import org.ashlife.life.format.Format;
import org.ashlife.life.format.LifeFile;

/** Times the jar, Debian's {@code bgolly} and any peers that the environment names, as whole processes, and prints a table. */
public final class Race {
    private static final Path WORK = Path.of("target", "bench");
    private static final int RUNS = Integer.getInteger("runs", 3);

    /** Golly's own patterns, and the power of two that each is run to. */
    private static final List<String> LEAPS = List.of(
            "lidka-predecessor.rle 15",
            "metapixel-galaxy.mc.gz 20",
            "twinprimes.rle 20",
            "unlimited-novelty.mc 20",
            "hashlife-oddity2.mc 24",
            "gotts-dots.mc 36",
            "fermat-primes.rle 20",
            "metapixel-p216-gun.mc.gz 20",
            "line-puffer-unstable.rle 14",
            "nick-gotts-1.mc 20");

    private Race() {}

    public static void main(String[] parts) throws Exception {
        Files.createDirectories(WORK);
        System.out.println(
                "| Work | Ashlife | Peak | Golly | Ratio | Other peer | Ratio |\n|---|---|---|---|---|---|---|");
        List<String> wanted = parts.length == 0
                ? List.of("soup", "leaps", "threads", "rules", "census", "cycles", "collide", "ash", "check")
                : List.of(parts);
        if (wanted.contains("soup")) {
            soup();
        }
        if (wanted.contains("leaps")) {
            leaps();
        }
        if (wanted.contains("threads")) {
            threads();
        }
        if (wanted.contains("rules")) {
            rules();
        }
        if (wanted.contains("census")) {
            census();
        }
        if (wanted.contains("cycles")) {
            cycles();
        }
        if (wanted.contains("collide")) {
            collide();
        }
        if (wanted.contains("ash")) {
            ash();
        }
        if (wanted.contains("check")) {
            check();
        }
    }

    private static void soup() throws Exception {
        Path settling = soup("B3/S23", 3072);
        raceTiles("3072² soup, 20,000 generations", settling, 20_000);
        World four = Plane.empty()
                .filledBy(runs -> IntStream.range(0, 4).forEach(i -> {
                    Board one = Board.blank(1024, 1024).random(0.5, i + 1);
                    one.forEachRun(
                            one.extent(), (x, y, length) -> runs.add(x + i % 2 * 50_000L, y + i / 2 * 50_000L, length));
                }));
        raceTiles(
                "Four 1024² soups 50,000 cells apart, 20,000 generations",
                write("four.rle", Format.RLE.content(LifeFile.of(four))),
                20_000);
        race("3072² soup in B3/S2-i34q, 20,000 generations", "QuickLife", soup("B3/S2-i34q", 3072), 20_000);
        race("2048² soup in B34-air/S234-i, 2,000 generations", "QuickLife", soup("B34-air/S234-i", 2048), 2000);
        Path walled = write(
                "walled.rle",
                Format.RLE.content(LifeFile.of(Board.blank(4096, 4096).random(0.5, 1))));
        Path plane = soup("B3/S23", 4096);
        Result ours = life(walled, 1000);
        agree(ours, Processes.golly("QuickLife", 1000, 1, walled));
        print(
                "4096² soup, walled, 1,000 generations",
                ours,
                median(() -> Processes.golly("QuickLife", 1000, 1000, plane)),
                Optional.empty());
        raceTiles("4096² soup, 2,000 generations", plane, 2000);
    }

    private static void raceTiles(String work, Path file, long generations) throws Exception {
        race(work, "QuickLife", file, generations, peer("TILES_PEER", file, generations));
    }

    /** Another program's run, if the variable names its command. It prints a population. */
    private static Optional<Result> peer(String variable, Object... arguments) throws Exception {
        String command = System.getenv(variable);
        return command == null
                ? Optional.empty()
                : Optional.of(median(() -> Processes.run(List.of(command.split(" ", -1)), arguments)));
    }

    private static void census() throws Exception {
        // The first puffer comes soon after, and the two count different lengths of its trail.
        int soups = 80_000;
        Optional<Result> theirs = peer("CENSUS_PEER", "ashlife", soups);
        for (int threads : List.of(1, Cores.all())) {
            Result ours = median(() -> Processes.ashlife("census", "--soups", soups, "--csv", "--threads", threads));
            String counts = ours.out().replaceAll("(?m)^([^,]*,[^,]*),.*$", "$1");
            if (theirs.filter(other -> !other.out().equals(counts)).isPresent()) {
                throw new IllegalStateException("The peer has other counts.");
            }
            System.out.printf(
                    Locale.ROOT,
                    "| Census of 80,000 soups, --threads %d | %.2f s | %d MB | | | %s |%n",
                    threads,
                    ours.seconds(),
                    ours.megabytes(),
                    beside(ours, theirs));
        }
    }

    private static void rules() throws Exception {
        race("Star Wars soup, 1024², unbounded, 500 generations", "Generations", soup("345/2/4", 1024), 500);
        race("Bosco soup, 2048² torus, 500 generations", "Larger than Life", soup("Bosco:T2048,2048", 2048), 500);
        race("Evoloop.rle, 2^14", "RuleLoader", Processes.shipped("Evoloop.rle"), 1 << 14);
        race("primes.mc, 2^24", "RuleLoader", Processes.shipped("primes.mc"), 1 << 24);
    }

    private static Path soup(String rule, int side) {
        World cells = Board.blank(side, side).random(0.5, 1).withEdges(Edges.UNBOUNDED);
        return write(
                rule.replaceAll("\\W", "") + ".rle",
                Format.RLE.content(LifeFile.of(RuleSpec.parse(rule).applyTo(cells))));
    }

    private static void leaps() throws Exception {
        double logarithms = 0;
        for (String leap : LEAPS) {
            String[] words = leap.split(" ", -1);
            Path file = Processes.shipped(words[0]);
            long generations = 1L << Integer.parseInt(words[1]);
            Path tree = write(
                    "leap.mc",
                    Format.MC.content(LifeFile.of(
                            Source.read(file, warning -> {}, LifeFile::read).world())));
            logarithms += Math.log(race(
                    words[0] + ", 2^" + words[1],
                    "HashLife",
                    file,
                    generations,
                    peer("LEAPS_PEER", tree, generations)));
        }
        System.out.printf(
                Locale.ROOT,
                "| Geometric mean of the leaps | | | | %.2f× | | |%n",
                Math.exp(logarithms / LEAPS.size()));
    }

    private static void threads() throws Exception {
        for (String leap : LEAPS) {
            String[] words = leap.split(" ", -1);
            Path file = Processes.shipped(words[0]);
            long generations = 1L << Integer.parseInt(words[1]);
            Result all = life(file, generations);
            Result one =
                    median(() -> Processes.ashlife("life", file, "-n", generations, "--population", "--threads", 1));
            agree(all, one);
            print(words[0] + ", against one thread", all, one, Optional.empty());
        }
    }

    private static void cycles() throws Exception {
        Board soup = Board.blank(512, 512).random(0.5, 1);
        World glider = Board.blank(71, 70).finite(Edges.WRAPPED).holding(Pictures.life("bo$2bo$3o!"));
        print(
                "512² soup, walled, 10^18 generations",
                life(write("cycle.rle", Format.RLE.content(LifeFile.of(soup))), Limits.GENERATIONS));
        print(
                "Glider on a torus, period 19,880, 10^18 generations",
                life(write("torus.rle", Format.RLE.content(LifeFile.of(glider))), Limits.GENERATIONS));
    }

    private static void collide() throws Exception {
        Path glider = write("glider.rle", Format.RLE.content(LifeFile.of(Pictures.life("bo$2bo$3o!"))));
        for (String target : List.of(
                "a block: 2o$2o!",
                "an eater: 2o$obo$2bo$2b2o!",
                "a glider head on: 3o$o$bo!",
                "a glider from the side: bo$o$3o!")) {
            Path file = write("target.rle", Format.RLE.content(LifeFile.of(Pictures.life(target))));
            print(
                    "Collisions of a glider with " + target.replaceFirst(":.*", ""),
                    median(() -> Processes.ashlife("collide", file, glider)));
        }
        Path soup = soup("B34/S34", 16);
        print("Identify an exploding soup of 34 Life", median(() -> Processes.ashlife("identify", soup)));
    }

    private static void ash() throws Exception {
        for (int side : List.of(1000, 10_000)) {
            Scenario blank = Scenario.blank(side, side);
            Path map = write("ash.mps", MapFile.content(Sky.of(blank.random(blank.extent(), 20, side, 1))));
            print(
                    "Ash, " + side + "², 1 GB heap",
                    median(() -> Processes.run(List.of("java", "-Xmx1g", "-jar", "target/ashlife.jar"), "ash", map)));
        }
    }

    private static void check() throws Exception {
        Board busy = Board.blank(8, 8).finite(Edges.WRAPPED).holding(Pictures.life("bo$2bo$3o!"));
        for (int boards : List.of(30_000, 300_000)) {
            Path history = write("history.mps", History.content(busy, boards - 1, (number, board) -> {}));
            print(
                    "Check " + boards + " boards, " + Files.size(history) / 1_000_000 + " MB",
                    median(() -> Processes.ashlife("check", history, "--edges", "wrapped")));
        }
    }

    private static void race(String work, String algorithm, Path file, long generations) throws Exception {
        race(work, algorithm, file, generations, Optional.empty());
    }

    private static double race(String work, String algorithm, Path file, long generations, Optional<Result> other)
            throws Exception {
        Result ours = life(file, generations);
        long first = Source.read(file, warning -> {}, LifeFile::read).generation();
        Result theirs = median(() -> Processes.golly(algorithm, first + generations, generations, file));
        agree(ours, theirs);
        other.ifPresent(third -> agree(ours, third));
        print(work, ours, theirs, other);
        return theirs.seconds() / ours.seconds();
    }

    private static Result life(Path file, long generations) throws Exception {
        return median(() -> Processes.ashlife("life", file, "-n", generations, "--population"));
    }

    /** A run of more than ten seconds is taken once. */
    private static Result median(Callable<Result> run) throws Exception {
        List<Result> results = new ArrayList<>(List.of(run.call()));
        while (results.size() < RUNS && results.get(0).seconds() < 10) {
            results.add(run.call());
        }
        if (results.get(0).status() != 0) {
            throw new IllegalStateException(results.get(0).err());
        }
        results.sort(Comparator.comparingDouble(Result::seconds));
        return results.get(results.size() / 2);
    }

    private static void agree(Result ours, Result theirs) {
        if (!ours.population().equals(theirs.population())) {
            throw new IllegalStateException(ours.population() + " here, " + theirs.population() + " in a peer");
        }
    }

    private static Path write(String name, Content content) {
        SafeFile.write(WORK.resolve(name), content);
        return WORK.resolve(name);
    }

    private static void print(String work, Result ours) {
        System.out.printf(Locale.ROOT, "| %s | %.2f s | %d MB | | | | |%n", work, ours.seconds(), ours.megabytes());
    }

    private static void print(String work, Result ours, Result theirs, Optional<Result> other) {
        System.out.printf(
                Locale.ROOT,
                "| %s | %.2f s | %d MB | %s | %s |%n",
                work,
                ours.seconds(),
                ours.megabytes(),
                beside(ours, Optional.of(theirs)),
                beside(ours, other));
    }

    private static String beside(Result ours, Optional<Result> peer) {
        return peer.map(theirs -> String.format(
                        Locale.ROOT, "%.2f s | %.2f×", theirs.seconds(), theirs.seconds() / ours.seconds()))
                .orElse("|");
    }
}
