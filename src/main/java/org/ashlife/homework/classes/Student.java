package org.ashlife.homework.classes;

import java.util.List;

/** One row of the class, and what was handed in. Zips among the files are not opened yet. */
public record Student(String name, List<Handed> handed) {
    static final int MOST_FILES = 5000;

    /** Changes whenever one of the files does. */
    public List<String> version() {
        return handed.stream()
                .map(file -> file.path() + " " + file.size() + " " + file.modified())
                .toList();
    }

    /** The files, with each zip replaced by what it holds. */
    public List<Handed> files() {
        return Zips.opened(handed);
    }
}
