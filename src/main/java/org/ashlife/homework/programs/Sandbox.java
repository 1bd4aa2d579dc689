package org.ashlife.homework.programs;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.ashlife.base.OperatingSystem;
import org.ashlife.base.Refusal;

/**
 * Keeps a student's program from the network, from the user's files and from the other students'. It is bubblewrap: the
 * program sees the system's own tools, what was built for it, and one folder to write in.
 */
public final class Sandbox {

    /** Programs run with the user's rights. */
    public static final Sandbox NONE = new Sandbox(List.of());

    static final long MOST_MEMORY = 1L << 30;
    private static final int MOST_PROCESSES = 64;
    private static final Path SYSTEM = Path.of("/usr");
    private static final List<String> TOOL_FOLDERS = List.of("/usr/local/bin", "/usr/bin", "/bin");
    private static final Path OWN_JAVA = Path.of(System.getProperty("java.home"));

    /** The kernel counts no processes against root, so root hands over to the user who owns nothing. */
    private static final int NOBODY = 65534;

    private final List<String> opening;

    private Sandbox(List<String> opening) {
        this.opening = opening;
    }

    /** Tries it out first, since many systems have bubblewrap and forbid it. */
    public static Sandbox find() {
        Optional<Path> bubblewrap =
                NONE.tool("bwrap").filter(found -> OperatingSystem.current() == OperatingSystem.LINUX);
        if (bubblewrap.isEmpty()) {
            throw Refusal.of(OperatingSystem.current() == OperatingSystem.LINUX ? "sandbox.missing" : "sandbox.none");
        }
        var sandbox = new Sandbox(opening(bubblewrap.get()));
        try (var room = new Room(sandbox)) {
            Path folder = room.fresh("probe");
            Room.Run run = room.run(new Launch(List.of("true")), folder, folder, "", Duration.ofSeconds(20));
            if (!run.succeeded()) {
                throw Refusal.of("sandbox.broken", run.errors());
            }
        }
        return sandbox;
    }

    private static List<String> opening(Path bubblewrap) {
        List<String> words = new ArrayList<>();
        if (isRoot()) {
            words.addAll(List.of("/usr/bin/setpriv", "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups"));
        }

        words.addAll(List.of(
                bubblewrap.toString(),
                "--unshare-all",
                "--as-pid-1",
                "--die-with-parent",
                "--new-session",
                "--proc",
                "/proc",
                "--dev",
                "/dev"));
        Stream<Path> java = Stream.ofNullable(new File("/etc").list((folder, name) -> name.startsWith("java")))
                .flatMap(Stream::of)
                .map(Path.of("/etc")::resolve);
        Stream<Path> system = Stream.of("/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives")
                .map(Path::of);
        Stream.concat(system, java)
                .filter(Files::exists)
                .forEach(folder -> words.addAll(
                        Files.isSymbolicLink(folder)
                                ? List.of(
                                        "--symlink",
                                        Uncheck.get(() -> Files.readSymbolicLink(folder))
                                                .toString(),
                                        folder.toString())
                                : List.of("--ro-bind", folder.toString(), folder.toString())));
        // Some people work below /usr, as in a container's /usr/src.
        Stream.of(Path.of(System.getProperty("user.home")), Path.of("").toAbsolutePath())
                .filter(own -> own.startsWith(SYSTEM)
                        && own.getNameCount() > 1
                        && !own.toString().matches("/usr/(local/?)?(s?bin|lib.*|include|share)?"))
                .distinct()
                .forEach(own -> words.addAll(List.of("--tmpfs", own.toString(), "--remount-ro", own.toString())));
        return words;
    }

    boolean isOn() {
        return !opening.isEmpty();
    }

    /** Looks on the path, and then in the Java that runs Ashlife. A sandbox shows no tool from the user's own folders. */
    Optional<Path> tool(String name) {
        String suffix = OperatingSystem.current() == OperatingSystem.WINDOWS ? ".exe" : "";
        Stream<File> onPath = Stream.of(
                        Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator, -1))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> new File(folder, name + suffix))
                .filter(file -> file.isFile() && file.canExecute())
                .filter(file -> !isOn()
                        || (TOOL_FOLDERS.contains(file.getParent())
                                && Uncheck.get(() -> file.toPath().toRealPath()).startsWith(SYSTEM)));
        return Stream.concat(
                        onPath.map(File::toPath),
                        Stream.of(OWN_JAVA.resolve("bin").resolve(name + suffix))
                                .filter(Files::isExecutable))
                .map(Path::toAbsolutePath)
                .findFirst();
    }

    /** What starts a {@link Warden} inside for a command, which can read some folders, and write in some folders and files. */
    ProcessBuilder enclosing(
            List<String> warden, Path program, List<Path> readable, List<Path> writable, long mostBytes) {
        List<String> words = new ArrayList<>(opening);
        Stream.concat(
                        readable.stream().filter(Files::exists),
                        Stream.of(OWN_JAVA).filter(program::startsWith))
                .forEach(folder -> words.addAll(List.of("--ro-bind", folder.toString(), folder.toString())));
        writable.forEach(path -> words.addAll(List.of("--bind", path.toString(), path.toString())));
        words.addAll(List.of("--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/"));
        words.addAll(List.of(
                "prlimit",
                "--core=0",
                "--nproc=" + MOST_PROCESSES,
                "--data=" + MOST_MEMORY,
                "--fsize=" + (mostBytes + 1)));
        // With the same addresses each time, a program that reads stray memory gets the same mark each time.
        words.addAll(List.of("setarch", "-R"));
        words.addAll(warden);
        var builder = new ProcessBuilder(words);
        String home = writable.get(0).toString();
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "PATH", String.join(":", TOOL_FOLDERS), "LANG", "C.UTF-8", "HOME", home, "TMPDIR", home));
        return builder;
    }

    /** Lets the program use what has been laid out for it, down to some depth. */
    void admit(File file, int depth) throws IOException {
        if (isRoot()) {
            Files.setAttribute(file.toPath(), "unix:uid", NOBODY, LinkOption.NOFOLLOW_LINKS);
            File[] inside = depth > 0 && !Files.isSymbolicLink(file.toPath()) ? file.listFiles() : null;
            for (File next : inside == null ? new File[0] : inside) {
                admit(next, depth - 1);
            }
        }
    }

    private static boolean isRoot() {
        return System.getProperty("user.name").equals("root");
    }
}
