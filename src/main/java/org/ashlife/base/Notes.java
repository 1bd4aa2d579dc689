package org.ashlife.base;

/** What a file says about its pattern. */
public record Notes(String name, String author, String comments) {
    public static final Notes NONE = new Notes("", "", "");

    public boolean isEmpty() {
        return name.isBlank() && author.isBlank() && comments.isBlank();
    }
}
