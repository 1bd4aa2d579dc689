package org.ashlife.life.rule;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ashlife.base.Limits;
import org.ashlife.base.Refusal;
import org.jspecify.annotations.Nullable;

/** Reads a rule of any family that needs no file. */
final class Notation {
    private static final String HALF = "([^bs/_]*)";
    private static final Pattern BIRTH_FIRST = Pattern.compile("b#[/_]?(?:s#)?|b#/#".replace("#", HALF));
    private static final Pattern SURVIVAL_FIRST = Pattern.compile("s?#/b?#|s#_?(?:b#)?".replace("#", HALF));
    private static final Pattern MARKED = Pattern.compile("(?i)(.+)(history|super)");
    private static final Pattern MAP = Pattern.compile("(?i)map(.{86}|.{22}|.{6})(?:==)?(?:/(\\d+))?");
    private static final Pattern STATES_LAST = Pattern.compile("(.*/.*|b.*s.*)/[cg]?(\\d+)|(.*)g(\\d+)");

    private Notation() {}

    /** Empty if the text looks like no notation. If it looks like one and is wrong, the refusal says how. */
    public static Optional<Rule> parse(String typed) {
        return parse(typed.replace(" ", ""), true);
    }

    private static Optional<Rule> parse(String text, boolean alone) {
        String plain = text.toLowerCase(Locale.ROOT);
        Matcher marked = MARKED.matcher(text);
        Matcher map = MAP.matcher(text);
        if (map.matches()) {
            return Optional.of(decaying(MapRule.mapped(map.group(1), alone && map.group(2) == null), map.group(2)));
        }
        if (marked.matches()) {
            return unmarked(marked.group(1)).map(core -> marked(core, plain.endsWith("super")));
        }
        return KnownRules.lifeLike(plain).or(() -> Optional.ofNullable(family(text, plain)));
    }

    private static Optional<Rule> unmarked(String text) {
        if (MARKED.matcher(text).matches()) {
            throw Refusal.of("rule.bad.marks");
        }
        return parse(text, false);
    }

    private static @Nullable Rule family(String text, String plain) {
        if (plain.matches("r\\d+,.*|\\d+,.*")) {
            return LargerThanLife.parse(plain);
        }
        if (plain.matches("w\\d+")) {
            return MapRule.wolfram(Limits.parse(plain.substring(1)));
        }
        if (text.startsWith("MAP")) {
            return MapRule.mapped(text.substring(3), true);
        }
        return plain.matches("(g\\d+/?)?[bs]{0,2}([\\d/_].*)?") && !plain.isEmpty() ? birthsAndSurvivals(plain) : null;
    }

    private static Rule marked(Rule rule, boolean isSuper) {
        if (!(rule instanceof TwoState core && Marked.suits(core))) {
            throw Refusal.of("rule.bad.marks");
        }
        return isSuper ? new SuperRule(core) : new HistoryRule(core);
    }

    private static Rule birthsAndSurvivals(String plain) {
        Neighbourhood among = plain.endsWith("h")
                ? Neighbourhood.HEXAGONAL
                : plain.endsWith("v") ? Neighbourhood.VON_NEUMANN : Neighbourhood.MOORE;
        String bare =
                plain.substring(0, plain.length() - among.suffix().length()).replaceFirst("^(g\\d+)/?(.*)", "$2$1");
        Matcher states = STATES_LAST.matcher(bare);
        return states.matches()
                ? decaying(twoState(either(states, 1), among), either(states, 2))
                : twoState(bare, among);
    }

    private static Rule decaying(TwoState core, @Nullable String count) {
        int states = count == null ? 2 : states(Limits.parse(count));
        return states == 2 ? core : new Generations(core, states);
    }

    static int states(long count) {
        if (count < 2 || count > Rule.MOST_STATES) {
            throw Refusal.of("rule.bad.states", Rule.MOST_STATES);
        }
        return (int) count;
    }

    private static TwoState twoState(String text, Neighbourhood among) {
        Matcher birthFirst = BIRTH_FIRST.matcher(text);
        if (birthFirst.matches()) {
            return twoState(either(birthFirst, 1), either(birthFirst, 2), among);
        }
        Matcher survivalFirst = SURVIVAL_FIRST.matcher(text);
        if (survivalFirst.matches()) {
            return twoState(either(survivalFirst, 2), either(survivalFirst, 1), among);
        }
        throw Refusal.of("rule.bad.halves");
    }

    private static TwoState twoState(String birth, String survival, Neighbourhood among) {
        boolean eight = among.shape() == Neighbourhood.Shape.MOORE;
        int most = eight ? 8 : among.size();
        for (char symbol : (birth + survival).toCharArray()) {
            if (symbol > '0' + most && symbol <= '9') {
                throw Refusal.of("rule.bad.count", String.valueOf(symbol), most);
            }
        }
        if ((birth + survival).matches("[0-8]*")) {
            LifeLike counts = LifeLike.of(birth, survival);
            return eight ? counts : MapRule.counting(counts, among);
        }
        if (!eight) {
            throw Refusal.of("rule.bad.lettersNeedEight");
        }
        return MapRule.lettered(birth, survival);
    }

    /** A group of a pattern's first alternative, or its twin in the second. */
    private static String either(Matcher match, int group) {
        return Objects.requireNonNullElse(match.group(group), Objects.requireNonNullElse(match.group(group + 2), ""));
    }
}
