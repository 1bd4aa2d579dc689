package org.ashlife.homework.exercise;

/** Judges the answers of one program, and keeps what they say about it. */
public interface Examiner<A extends Answer> {
    /** Takes an answer as evidence, and says whether it is right. */
    boolean examine(Problem problem, A answer);

    /** The share of the points that a wrong answer earns. */
    default double credit(Problem problem, A answer) {
        return 0;
    }

    /** Shows an answer that it has examined, in the light of all of them. */
    Review review(Problem problem, A answer);
}
