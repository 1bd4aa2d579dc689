package org.ashlife.life;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ashlife.life.engine.Transition;

/** A Life-like rule. Bit n of each mask says whether a cell with n live neighbours is born, or survives. */
public record Rule(int birth, int survival) {
    public static final Rule LIFE = of("3", "23");

    /** The well-known rules, by name. */
    public static final Map<String, Rule> KNOWN = known();

    static Rule of(String birth, String survival) {
        return new Rule(mask(birth), mask(survival));
    }

    private static Map<String, Rule> known() {
        Map<String, Rule> rules = new LinkedHashMap<>();
        rules.put("Life", LIFE);
        rules.put("HighLife", of("36", "23"));
        rules.put("Day & Night", of("3678", "34678"));
        rules.put("Seeds", of("2", ""));
        rules.put("Life without Death", of("3", "012345678"));
        rules.put("2x2", of("36", "125"));
        rules.put("34 Life", of("34", "34"));
        rules.put("Anneal", of("4678", "35678"));
        rules.put("Coral", of("3", "45678"));
        rules.put("Diamoeba", of("35678", "5678"));
        rules.put("DryLife", of("37", "23"));
        rules.put("Maze", of("3", "12345"));
        rules.put("Morley", of("368", "245"));
        rules.put("Replicator", of("1357", "1357"));
        return Collections.unmodifiableMap(rules);
    }

    public boolean next(boolean alive, int neighbours) {
        return ((alive ? survival : birth) >> neighbours & 1) != 0;
    }

    public boolean isLife() {
        return birth == LIFE.birth && survival == LIFE.survival;
    }

    /** Whether empty space comes alive, which no infinite plane can hold. */
    public boolean fillsVoid() {
        return next(false, 0);
    }

    public Optional<String> name() {
        return KNOWN.keySet().stream().filter(name -> equals(KNOWN.get(name))).findFirst();
    }

    Transition transition() {
        return new Transition(birth, survival);
    }

    @Override
    public String toString() {
        return "B" + digits(birth) + "/S" + digits(survival);
    }

    private static int mask(String digits) {
        int mask = 0;
        for (int i = 0; i < digits.length(); i++) {
            mask |= 1 << (digits.charAt(i) - '0');
        }
        return mask;
    }

    private static String digits(int mask) {
        return IntStream.rangeClosed(0, 8)
                .filter(n -> (mask >> n & 1) != 0)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining());
    }
}
