package org.ashlife.homework.exercise;

/** Judges the answers of one program, and keeps what they say about it. */
public interface Examiner<A extends Answer> {
    /** Takes an answer as evidence, and says whether it is right. */
    boolean examine(Problem problem, A answer);

    /** Shows an answer that it has examined, in the light of all of them. */
    Review review(Problem problem, A answer);
}
