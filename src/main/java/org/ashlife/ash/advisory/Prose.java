package org.ashlife.ash.advisory;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What can be told from an advisory's free text, which is the same in both of its forms. */
final class Prose {
    private static final Pattern EXERCISE =
            Pattern.compile("(?i)(?<!NOT\\sAN?\\s)\\b(EXERCISE(?!\\sCAUTION)|TEST|VOLCEX\\w*|VOLKAM\\w*)\\b");

    private static final String ERUPTION =
            "(ERUPTIONS?|ERUPTN|EMISSIONS?|EMS?|VENTING|(?<!SEISMIC |THERMAL |EFFUSIVE )(ACTIVITY|ACTVTY))";
    private static final String STEADY = "(ON-? ?GOING|CONTINUOUS|CONS)";
    private static final String GOING = "(" + STEADY + "|CONTINU(ES?|ING)|CONTS?|CONTG|IN PROGRESS|PERSISTS?)";
    private static final String LINK =
            "( (IS|ARE|HAS|HAVE|NOW|STILL|REMAINS?|LIKELY|NOT|NO LONGER|OF|VA|ASH|AT \\S+)){0,6} ";
    /** A cloud that continues to move is no eruption. */
    private static final Pattern GOES_ON = Pattern.compile("^" + GOING + "$|\\b(" + ERUPTION + LINK + GOING
            + "(?! (TO )?(MOV|DISP|DISS|DRIFT|SPREAD))|" + GOING + "( (?!TO )[\\w/-]+){0,2} " + ERUPTION + "|" + STEADY
            + " (VA|ASH)(?! (ADV|CL|DIS))|STILL ERUPTING|CONTINUES TO (ERUPT|EMIT))\\b");

    private static final String OVER = "(ENDED|CEASED|STOPPED|FINISHED|PAUSED|OVER$)";
    private static final Pattern IS_OVER = Pattern.compile("^" + OVER + "|\\b(" + ERUPTION + "( (?!NOT )\\S+){0,4} "
            + OVER + "|END OF (THE )?" + ERUPTION + "|NO ERUPTION|RE-? ?SUSPEN\\w+)\\b");
    private static final Pattern DENIAL = Pattern.compile("\\b(NO|NOT)\\b");
    private static final Pattern DOUBT =
            Pattern.compile("\\b(IF|WHETHER|MAY|POSS\\w*|PSBL\\w*|UNLIKELY|PREV\\w*|EARLIER)\\b");
    private static final Pattern ONLY_GAS = Pattern.compile("(?!.*\\b(VA|ASH)\\b).*\\b(STEAM|GAS|GASES|WV|SO2)\\b.*");

    private Prose() {}

    static boolean tellsOfExercise(String text) {
        return EXERCISE.matcher(text).find();
    }

    /** The last clause that says either way decides, since a remark often has the later news. */
    static boolean eruptionGoesOn(String details, String remark) {
        boolean goesOn = false;
        for (String part : (details + "." + remark).toUpperCase(Locale.ROOT).split("[.,;=]|\\b(BUT|HOWEVER)\\b", -1)) {
            String clause = part.strip();
            Matcher going = GOES_ON.matcher(clause);
            if (IS_OVER.matcher(clause).find()) {
                goesOn = false;
            } else if (going.find()
                    && !DOUBT.matcher(clause).region(0, going.end()).find()
                    && !ONLY_GAS.matcher(clause).matches()) {
                goesOn = !DENIAL.matcher(clause).region(0, going.end()).find();
            }
        }
        return goesOn;
    }

    /** Without the number in the catalogue, which follows it. */
    static String volcano(String field) {
        return field.replaceFirst(" *[\\d-]{5,}[=A-Z]?$", "");
    }

    static String remark(String field) {
        return field.replaceFirst("(?i)^NIL$", "");
    }
}
