package org.ashlife.homework.classes;

import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ashlife.base.Messages;
import org.jspecify.annotations.Nullable;

/**
 * A file or a folder at the top of a class, and whose it is. Moodle, Canvas and Brightspace each say that in its name.
 *
 * @param own what the student called it, if it is a file
 * @param attempt orders Brightspace's attempts by date; 0 where there is none
 */
record Entry(Platform platform, Participant student, String own, long attempt) {

    enum Platform {
        MOODLE,
        CANVAS,
        BRIGHTSPACE,
        NONE
    }

    /** The default group has no number. Without folders, a file's own name follows. */
    private static final Pattern MOODLE =
            Pattern.compile("(?s)((.*?)(?:_(\\d+))?_assignsubmission_(?:file|onlinetext)_?)(.*)");

    private static final Pattern CANVAS =
            Pattern.compile("(?s)([^\\s_A-Z]+)_(?:(?i)late_)?(\\d+)_(?:(\\d+)_(.+)|((?:text|link)\\.html))");
    private static final Pattern BRIGHTSPACE =
            Pattern.compile("(?s)(\\d+)-\\d+ - (.+?) - ([^-]*\\d{4}[^-]*?)(?: - (.+))?");
    private static final Pattern DATE = Pattern.compile(
            "(?=.*?\\b(\\d\\d?)\\b).*?\\b(\\d{4})\\b\\D*(\\d\\d?)\\D?(\\d\\d)\\D*?(?:([ap])\\W*m\\W*)?");
    private static final List<String> MONTHS = List.of(
            "jan|ene",
            "fe[bv]",
            "mar",
            "a[pb]r",
            "ma[yi]",
            "jun",
            "jul",
            "aug|ago",
            "se[pt]",
            "oct|out",
            "nov",
            "de[cz]|dic");

    /** Canvas's names look like any others with numbers in them, so only a whole download shows that they are Canvas's. */
    static Entry of(String name, boolean isFolder, boolean fromCanvas) {
        Matcher moodle = MOODLE.matcher(name);
        Matcher canvas = CANVAS.matcher(name);
        Matcher brightspace = BRIGHTSPACE.matcher(name);
        if (moodle.matches()) {
            return new Entry(
                    Platform.MOODLE, student(moodle.group(2), moodle.group(3), moodle.group(1)), moodle.group(4), 0);
        }
        if (fromCanvas && canvas.matches()) {
            String own = canvas.group(4) == null ? canvas.group(5) : canvas.group(4);
            return new Entry(
                    Platform.CANVAS,
                    student(canvas.group(1), canvas.group(2), canvas.group(1) + "_" + canvas.group(2)),
                    own,
                    0);
        }
        if (brightspace.matches()) {
            String own = Objects.toString(brightspace.group(4), "");
            String folder = own.isEmpty() ? name : name.substring(0, brightspace.end(3));
            return new Entry(
                    Platform.BRIGHTSPACE,
                    student(brightspace.group(2), brightspace.group(1), folder),
                    own,
                    moment(brightspace.group(3)));
        }
        String plain = isFolder ? name : name.replaceFirst("(?<=.)(\\.tar)?\\.\\w{1,5}(\\.gz)?$", "");
        return new Entry(Platform.NONE, student(plain, null, name), name, 0);
    }

    /** Most are named as Canvas does, each file has a number of its own, and each student's number goes with one name. */
    static boolean areCanvas(Collection<String> files) {
        List<Matcher> named =
                files.stream().map(CANVAS::matcher).filter(Matcher::matches).toList();
        List<String> numbers = named.stream()
                .map(file -> file.group(3))
                .filter(Objects::nonNull)
                .toList();
        return 2 * named.size() > files.size()
                && Set.copyOf(numbers).size() == numbers.size()
                && numbers.stream().allMatch(number -> number.length() > 3)
                && named.stream().map(file -> file.group(2)).distinct().count()
                        == named.stream()
                                .map(file -> file.group(1) + "/" + file.group(2))
                                .distinct()
                                .count();
    }

    /** Canvas numbers a file that is handed in again, though the others still call it by its old name. Parts 1 and 2 keep theirs. */
    String ownAmong(List<Entry> all) {
        UnaryOperator<String> unnumbered = name -> name.replaceFirst("-\\d{1,2}(?=\\.\\w+$|$)", "");
        boolean wasNumbered = platform == Platform.CANVAS
                && all.stream()
                                .filter(other -> other.student.equals(student)
                                        && unnumbered.apply(other.own).equals(unnumbered.apply(own)))
                                .count()
                        == 1;
        return wasNumbered ? unnumbered.apply(own) : own;
    }

    /** The same for all of one student's entries. */
    String owner() {
        return platform == Platform.NONE ? "/" + student.folder() : student.name() + "/" + student.id();
    }

    /** Whether a file of it is what the student typed into the platform's own page. */
    boolean isTypedOnline(String ownPath) {
        return ownPath.equals(
                platform == Platform.MOODLE ? "onlinetext.html" : platform == Platform.CANVAS ? "text.html" : null);
    }

    private static Participant student(String name, @Nullable String id, String folder) {
        String composed = Normalizer.normalize(name, Normalizer.Form.NFC);
        return new Participant(composed, Objects.toString(id, ""), folder, composed);
    }

    /** Reads "Mar 4, 2026 900 AM" or "4 de março de 2026 21h05" as a number that grows with time. */
    private static long moment(String written) {
        String text = Messages.folded(written);
        Matcher date = DATE.matcher(text);
        OptionalInt month = IntStream.range(0, 12)
                .filter(i -> Pattern.compile("\\b(" + MONTHS.get(i) + ")")
                        .matcher(text)
                        .find())
                .findFirst();
        if (!date.matches() || month.isEmpty()) {
            return 0;
        }
        long hour = Long.parseLong(date.group(3));
        hour = date.group(5) == null ? hour : hour % 12 + (date.group(5).equals("p") ? 12 : 0);
        long day = (Long.parseLong(date.group(2)) * 12 + month.getAsInt()) * 31 + Long.parseLong(date.group(1));
        return (day * 24 + hour) * 60 + Long.parseLong(date.group(4));
    }
}
