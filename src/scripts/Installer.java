import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.ashlife.cli.Cli;
import org.ashlife.base.OperatingSystem;

/**
 * Packs target/ashlife.jar and a Java runtime into this system's native package. Maven's installer profile runs it.
 *
 * <p>A class-data archive shortens the start. It holds the classes that a few trial runs load, ready to be mapped into
 * memory. Java ties it to the jar's path, so the .deb makes it as it is installed. The other packages can be put
 * anywhere, and get an archive of Java's own classes.
 */
public final class Installer {
    private static final Path PARTS = Path.of("assets", "installer");
    private static final Path JAR = Path.of("target", "ashlife.jar");
    private static final Path WORK = Path.of("target", "installer");
    private static final Path INPUT = WORK.resolve("input");
    private static final Path RUNTIME = WORK.resolve("runtime");
    private static final Path CLASS_LIST = INPUT.resolve("ashlife.classlist");
    private static final String JAVA = RUNTIME.resolve("bin/java").toString();
    private static final String MODULES =
            "java.base,java.desktop,java.logging,java.net.http,java.xml,jdk.crypto.ec,jdk.incubator.vector,"
                    + "jdk.localedata,jdk.unsupported";

    /**
     * The optimising compiler waits twenty to forty times longer than usual, or it takes a core for code that runs only at the
     * start. The engines keep about the usual wait.
     */
    private static final String PATIENT_COMPILER = "-XX:Tier4InvocationThreshold=200000"
            + " -XX:Tier4MinInvocationThreshold=12000 -XX:Tier4CompileThreshold=600000 -XX:Tier4BackEdgeThreshold=800000"
            + " -XX:CompileCommand=quiet -XX:CompileCommand=CompileThresholdScaling,org/ashlife/life/engine/*.*,0.05";

    private static final int TRIAL_SECONDS = 15;
    private static final List<String> TRIALS = List.of(
            "life datasets/input.mps -n 3",
            "life datasets/patterns/gosper-glider-gun.rle -n 1000000",
            "history datasets/input.mps -n 3",
            "check datasets/input.mps",
            "identify datasets/patterns/glider.rle",
            "ash datasets/iceland.json");

    private Installer() {}

    public static void main(String[] arguments) throws Exception {
        FileUtils.deleteDirectory(WORK.toFile());
        Files.copy(JAR, Files.createDirectories(INPUT).resolve("ashlife.jar"));
        tool("jlink", List.of(
                "--output", RUNTIME.toString(),
                "--add-modules", MODULES,
                "--add-options= " + PATIENT_COMPILER,
                "--strip-debug", "--no-man-pages", "--no-header-files", "--include-locales=en,pt"));
        Files.write(CLASS_LIST, classesInUse());
        if (OperatingSystem.current() == OperatingSystem.LINUX) {
            Files.writeString(INPUT.resolve("ashlife.bash"), Cli.completion());
            Files.copy(PARTS.resolve("ashlife.sh"), INPUT.resolve("ashlife.sh"), StandardCopyOption.COPY_ATTRIBUTES);
        } else if (start(List.of("-Xshare:dump", "-XX:SharedClassListFile=" + CLASS_LIST)).waitFor() != 0) {
            throw new IllegalStateException("Java could not make its class-data archive");
        }
        List<String> options = new ArrayList<>(List.of(
                "--name", "ashlife",
                "--app-version", arguments[0],
                "--description", "Conway's Life and a volcanic ash cloud",
                "--vendor", "Ashlife",
                "--input", INPUT.toString(),
                "--main-jar", "ashlife.jar",
                "--dest", "target",
                "--runtime-image", RUNTIME.toString(),
                "--java-options", "--add-exports=" + arguments[1] + "=ALL-UNNAMED"));
        for (String type : List.of("mps", "rle", "cells", "mc", "mcl", "lif")) {
            Path association = Files.writeString(
                    WORK.resolve(type + ".properties"),
                    "extension=" + type + "\nmime-type=application/x-ashlife-" + type + "\ndescription=Ashlife ." + type);
            options.addAll(List.of("--file-associations", association.toString()));
        }
        options.addAll(forThisSystem());
        tool("jpackage", options);
    }

    private static Set<String> classesInUse() throws Exception {
        Set<String> classes = new LinkedHashSet<>(loadedBy(List.of()));
        for (String trial : TRIALS) {
            classes.addAll(loadedBy(List.of(trial.split(" "))));
        }
        // The trial window has no display, and so loads none of these.
        try (var jar = new ZipFile(JAR.toFile())) {
            jar.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.matches("com/sun/(glass/ui/gtk|prism/(es2|ps|impl/ps))/.*class"))
                    .forEach(name -> classes.add(name.replace(".class", "")));
        }
        return classes;
    }

    /** With no arguments, the window opens on Monocle, as in the tests, and is ended after a while. */
    private static List<String> loadedBy(List<String> arguments) throws Exception {
        Path list = WORK.resolve("trial.classlist");
        List<String> command = new ArrayList<>(List.of(
                "-XX:DumpLoadedClassList=" + list,
                "-Dglass.platform=Monocle", "-Dmonocle.platform=Headless", "-Dprism.order=sw",
                "-cp", JAR + File.pathSeparator + System.getProperty("java.class.path"),
                "org.ashlife.Main"));
        command.addAll(arguments);
        Process trial = start(command);
        if (trial.waitFor(TRIAL_SECONDS, TimeUnit.SECONDS) && trial.exitValue() != 0) {
            throw new IllegalStateException("the trial run failed: ashlife " + String.join(" ", arguments));
        }
        trial.destroy();
        trial.waitFor();
        // Later versions of Java number the classes, each run in its own way.
        return Files.readAllLines(list).stream()
                .filter(line -> !line.contains(" source: ") && !line.contains("monocle"))
                .map(line -> line.replaceFirst(" id: \\d+$", ""))
                .toList();
    }

    private static Process start(List<String> arguments) throws IOException {
        var builder = new ProcessBuilder(Stream.concat(Stream.of(JAVA), arguments.stream()).toList())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("ASHLIFE_HOME", WORK.resolve("home").toString());
        return builder.start();
    }

    private static void tool(String name, List<String> options) {
        if (ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, options.toArray(String[]::new)) != 0) {
            throw new IllegalStateException(name + " failed");
        }
    }

    private static List<String> forThisSystem() {
        return switch (OperatingSystem.current()) {
            case WINDOWS -> List.of("--type", "msi", "--win-menu", "--icon", PARTS.resolve("icon.ico").toString());
            case MAC -> List.of("--type", "dmg", "--icon", PARTS.resolve("icon.icns").toString());
            case LINUX -> List.of(
                    "--type", "deb",
                    "--icon", "assets/icon.png",
                    "--linux-shortcut",
                    "--linux-app-category", "education",
                    "--resource-dir", PARTS.toString());
        };
    }
}
