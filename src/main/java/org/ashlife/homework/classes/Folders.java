package org.ashlife.homework.classes;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Refusal;

/** Lists the files of a folder. */
public final class Folders {
    private Folders() {}

    /**
     * The files at or below a place, with paths that start at its name. A link below it is followed only if that is asked for, since it may
     * lead out of the submission.
     */
    public static List<Handed> filesAt(Path place, String name, FileVisitOption... links) throws IOException {
        List<Handed> files = new ArrayList<>();
        Path top = Files.exists(place) ? place.toRealPath() : place;
        Files.walkFileTree(top, Set.of(links), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                Cancellation.check();
                return FileRole.isClutter(pathOf(folder)) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (files.size() >= Student.MOST_FILES) {
                    files.add(Handed.refused(name, Refusal.of("limit.files", Student.MOST_FILES)));
                    return FileVisitResult.TERMINATE;
                }
                if (attributes.isRegularFile() && !FileRole.isClutter(pathOf(file))) {
                    files.add(new Handed(
                            pathOf(file),
                            attributes.size(),
                            attributes.lastModifiedTime().toMillis(),
                            () -> Files.newInputStream(file)));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                if (!(failure instanceof FileSystemLoopException)) {
                    files.add(Handed.refused(pathOf(file), Refusal.from(failure)));
                }
                return FileVisitResult.CONTINUE;
            }

            private String pathOf(Path file) {
                return file.equals(top)
                        ? name
                        : name + "/"
                                + FilenameUtils.separatorsToUnix(
                                        top.relativize(file).toString());
            }
        });
        files.sort(Comparator.comparing(Handed::path));
        return files;
    }
}
