package org.ashlife.homework.classes;

/**
 * Whose work it is: a student's, or a group's.
 *
 * @param id the number that the platform gave, or nothing
 * @param folder what the download calls the work
 * @param label the name, with what tells it from its namesakes in the class
 */
public record Participant(String name, String id, String folder, String label) {

    public static Participant named(String name) {
        return new Participant(name, "", name, name);
    }

    /** The same in every download of the class, even once blind marking has given the names away. */
    public String key() {
        return id.isEmpty() ? folder : "/" + id;
    }

    /** Whether a key is a platform's number, and no mere name of a folder. */
    public static boolean isId(String key) {
        return key.startsWith("/");
    }

    /** What tells it from a namesake. */
    public String tag() {
        return id.isEmpty() ? folder : id;
    }

    Participant amongNamesakes() {
        return new Participant(name, id, folder, name + " (" + tag() + ")");
    }

    @Override
    public String toString() {
        return label;
    }
}
