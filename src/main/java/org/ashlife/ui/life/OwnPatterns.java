package org.ashlife.ui.life;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.ashlife.base.Messages;
import org.ashlife.base.Notes;
import org.ashlife.base.SafeFile;
import org.ashlife.life.World;
import org.ashlife.life.format.Format;
import org.ashlife.life.format.LifeFile;

/** The patterns that a user has added to the library: one RLE file each, in a folder. */
public record OwnPatterns(Path folder) {
    public List<PatternFile> files() {
        return Files.isDirectory(folder) ? PatternFile.in(folder) : List.of();
    }

    /** The file is named after the pattern as far as every system allows, and never replaces another. */
    public void add(String name, World cells) {
        String plain =
                Messages.folded(name).replaceAll("[^a-z0-9 ]", "").strip().replace(' ', '-');
        String stem = plain.substring(0, Math.min(40, plain.length()));
        Path file = IntStream.iterate(1, i -> i + 1)
                .mapToObj(i -> folder.resolve(stem + "-" + i + ".rle"))
                .filter(free -> !Files.exists(free))
                .findFirst()
                .orElseThrow();
        SafeFile.writeWithFolders(
                file, Format.RLE.content(new LifeFile(cells, new Notes(name, "", ""), 0, Format.RLE)));
    }
}
