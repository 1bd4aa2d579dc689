package org.ashlife.homework.classes;

import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.zip.CRC32;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Refusal;

/** One row of the class, and what was handed in. Zips among the files are not opened yet. */
public record Student(Participant who, List<Handed> handed) {

    static final int MOST_FILES = 5000;

    /** Changes whenever one of the files does. */
    public List<String> version() {
        return handed.stream()
                .map(file -> file.path() + " " + file.size() + " " + file.modified())
                .toList();
    }

    /** The same for the same work, in whichever download. It reads the files. */
    public String fingerprint() {
        var sum = new CRC32();
        for (Handed file :
                handed.stream().sorted(Comparator.comparing(Handed::own)).toList()) {
            Cancellation.check();
            try (InputStream bytes = file.bytes().get()) {
                sum.update(bytes.readNBytes(Handed.LIMIT));
            } catch (IOException | Refusal unreadable) {
                sum.update(0);
            }
        }
        return Long.toHexString(sum.getValue());
    }

    /** The files, with each zip replaced by what it holds. */
    public List<Handed> files() {
        return Zips.opened(handed);
    }
}
