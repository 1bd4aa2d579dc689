package org.ashlife.homework.exercise;

/** A heading and a few sentences for a student. */
public record Advice(String title, String text) {
    @Override
    public String toString() {
        return title + ". " + text;
    }
}
