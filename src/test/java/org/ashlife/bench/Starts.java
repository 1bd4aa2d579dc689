package org.ashlife.bench;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.ashlife.bench.Processes.Result;

/**
 * Times the start of several builds in turn, each named by its command, such as {@code "java -jar old.jar"}. The window
 * has started when the screen shows the playground's green cells.
 */
public final class Starts {
    private static final int WINDOWS = Integer.getInteger("runs", 9);
    private static final int COMMANDS = 5 * WINDOWS;
    private static final long PATIENCE = 30_000_000_000L;

    private Starts() {}

    public static void main(String[] builds) throws Exception {
        double[][] commands = new double[builds.length][COMMANDS];
        double[][] windows = new double[builds.length][WINDOWS];
        for (int run = 0; run < COMMANDS; run++) {
            for (int i = 0; i < builds.length; i++) {
                List<String> program = List.of(builds[i].split(" ", -1));
                commands[i][run] = command(program);
                if (run < WINDOWS) {
                    windows[i][run] = window(program);
                }
            }
        }
        System.out.println("| Build | First board drawn | `life input.mps -n 3` |\n|---|---|---|");
        for (int i = 0; i < builds.length; i++) {
            System.out.printf(
                    Locale.ROOT, "| %s | %.2f s | %.3f s |%n", builds[i], median(windows[i]), median(commands[i]));
        }
    }

    private static double command(List<String> program) throws Exception {
        Result result = Processes.run(program, "life", "datasets/input.mps", "-n", 3);
        if (result.status() != 0) {
            throw new IllegalStateException(result.err());
        }
        return result.seconds();
    }

    private static double window(List<String> program) throws Exception {
        var robot = new Robot();
        Path home = Files.createTempDirectory("ashlife");
        var builder = new ProcessBuilder(program).inheritIO();
        builder.environment().put("ASHLIFE_HOME", home.toString());
        while (showsCells(robot)) {
            Thread.sleep(100);
        }
        long started = System.nanoTime();
        Process process = builder.start();
        try {
            while (!showsCells(robot)) {
                if (System.nanoTime() - started > PATIENCE) {
                    throw new IllegalStateException("no board from " + program);
                }
                Thread.sleep(20);
            }
            return (System.nanoTime() - started) / 1e9;
        } finally {
            process.destroyForcibly().waitFor();
            FileUtils.deleteDirectory(home.toFile());
        }
    }

    private static boolean showsCells(Robot robot) {
        Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
        var part = new Rectangle(screen.width / 8, screen.height / 4, screen.width / 5, screen.height / 6);
        int[] pixels = robot.createScreenCapture(part).getRGB(0, 0, part.width, part.height, null, 0, part.width);
        return IntStream.of(pixels)
                        .filter(rgb -> (rgb >> 8 & 0xff) > (rgb >> 16 & 0xff) + 80 && (rgb >> 8 & 0xff) > (rgb & 0xff))
                        .count()
                > 100;
    }

    private static double median(double[] seconds) {
        return DoubleStream.of(seconds).sorted().toArray()[seconds.length / 2];
    }
}
