package org.ashlife.homework.exercise;

/** Judges the answers of one program, and keeps what they say about it. */
public interface Examiner {
    /** Takes an answer as evidence, and says whether it is right. */
    boolean examine(Problem problem, Answer answer);

    /** Shows an answer that it has examined, in the light of all of them. */
    Review review(Problem problem, Answer answer);
}
