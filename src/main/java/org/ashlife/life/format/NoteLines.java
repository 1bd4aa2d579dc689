package org.ashlife.life.format;

import java.io.IOException;
import java.io.Writer;
import java.util.regex.Pattern;
import org.ashlife.base.Notes;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;

/** Gathers a pattern's notes from its file's comment lines, and writes them back. */
final class NoteLines {
    /** More than this is no longer a comment. */
    private static final int LONGEST = 1 << 20;

    /** The space after {@code #C} is optional, but people also start a line with a bare # and a word. */
    private static final Pattern TAG =
            Pattern.compile("^(#[Cc](?!omment|reated|opyright|onway)|#[DNO](?![a-z])|#|!) ?");

    private static final Pattern SETTING = Pattern.compile("#(CXRLE|MCell|Life 1|[PRrGL] |[A-Z]{4,} |N$)");

    private String name = "";
    private String author = "";
    private final StringBuilder comments = new StringBuilder();

    /** Every line of the user's text gets its prefix, so none can be read back as cells. */
    static void write(Notes notes, Writer out, String namePrefix, String authorPrefix, String commentPrefix)
            throws IOException {
        if (!notes.name().isBlank()) {
            out.write(namePrefix + notes.name().replaceAll("\\R", " ") + "\n");
        }
        if (!notes.author().isBlank()) {
            out.write(authorPrefix + notes.author().replaceAll("\\R", " ") + "\n");
        }
        for (String line : notes.comments().lines().toList()) {
            out.write((commentPrefix + line).stripTrailing() + "\n");
        }
    }

    /** What the start of a file says, whether or not its cells can be read. RLE may go on in prose after its end. */
    static Notes skim(Source source) {
        var notes = new NoteLines();
        boolean ended = false;
        for (String line : source.headLines().toList()) {
            if (ended
                    || ((line.matches("(?s)#.*[^# ].*") || line.startsWith("!"))
                            && !SETTING.matcher(line).lookingAt())) {
                notes.add(line);
            } else {
                ended = line.contains("!");
            }
        }
        return notes.build();
    }

    /** Takes a line such as {@code #N glider}, {@code !Name: glider} or {@code #C a comment}. */
    void add(String line) {
        if (name.isEmpty() && (line.startsWith("#N ") || line.startsWith("!Name:"))) {
            name = line.substring(line.charAt(0) == '#' ? 2 : 6).strip();
        } else if (author.isEmpty() && (line.startsWith("#O ") || line.startsWith("!Author:"))) {
            author = line.substring(line.charAt(0) == '#' ? 2 : 8).strip();
        } else {
            comment(TAG.matcher(line).replaceFirst(""));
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
