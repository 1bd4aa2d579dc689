package org.ashlife.life.format;

import java.io.IOException;
import java.io.Writer;
import org.ashlife.io.Refusal;

/** What a pattern file says about its pattern. */
public record Notes(String name, String author, String comments) {
    public static final Notes NONE = new Notes("", "", "");

    /** More than this is no longer a comment. */
    private static final int LONGEST = 1 << 20;

    public boolean isEmpty() {
        return name.isBlank() && author.isBlank() && comments.isBlank();
    }

    /** Every line of the user's text gets its prefix, so none can be read back as cells. */
    void write(Writer out, String namePrefix, String authorPrefix, String commentPrefix) throws IOException {
        if (!name.isBlank()) {
            out.write(namePrefix + name.replaceAll("\\R", " ") + "\n");
        }
        if (!author.isBlank()) {
            out.write(authorPrefix + author.replaceAll("\\R", " ") + "\n");
        }
        for (String line : comments.lines().toList()) {
            out.write((commentPrefix + line).stripTrailing() + "\n");
        }
    }

    static final class Builder {
        private String name = "";
        private String author = "";
        private final StringBuilder comments = new StringBuilder();

        /** Takes a line such as {@code #N glider}, {@code !Name: glider} or {@code #C a comment}. */
        void add(String line) {
            if (name.isEmpty() && (line.startsWith("#N ") || line.startsWith("!Name:"))) {
                name = line.substring(line.charAt(0) == '#' ? 2 : 6).strip();
            } else if (author.isEmpty() && (line.startsWith("#O ") || line.startsWith("!Author:"))) {
                author = line.substring(line.charAt(0) == '#' ? 2 : 8).strip();
            } else {
                comment(line.replaceFirst("^(#[CcDNO](?![a-z])|#|!) ?", ""));
            }
        }

        void comment(String text) {
            if (comments.length() > LONGEST) {
                throw Refusal.of("limit.comments", LONGEST);
            }
            comments.append(text.stripTrailing()).append('\n');
        }

        Notes build() {
            return new Notes(name, author, comments.toString().stripTrailing());
        }
    }
}
