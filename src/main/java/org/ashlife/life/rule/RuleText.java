package org.ashlife.life.rule;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Listings;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.world.Theme;

/**
 * The text of a rule file, from its {@code @RULE} line on.
 *
 * @param file where it was found, for messages
 * @param firstLine the line of that file at which it starts
 */
public record RuleText(String file, long firstLine, String text) {
    private static final int LONGEST = 32 << 20;
    private static final Pattern TRANSITIONS = Pattern.compile("\\s*@(TABLE|TREE)\\b");

    public static boolean startsAt(String line) {
        return line.startsWith("@RULE");
    }

    /** Gathers a rule's lines one by one. */
    public static final class Lines {
        private final StringBuilder text = new StringBuilder();
        private long firstLine;
        private boolean ended;

        /** Takes the line that the source gave last, unless the rule has not started yet or a forum's fence has ended it. */
        public boolean take(String line, Source source) {
            ended |= !text.isEmpty() && (line.startsWith("```") || line.startsWith("[/code]"));
            if (ended || (text.isEmpty() && !startsAt(line.strip()))) {
                return false;
            }
            firstLine = text.isEmpty() ? source.line() : firstLine;
            if (text.append(line.stripTrailing()).append('\n').length() > LONGEST) {
                throw Refusal.of("limit.ruleFile", LONGEST >> 20);
            }
            return true;
        }

        public Optional<RuleText> build(Source source) {
            String whole = text.toString().strip() + "\n";
            return text.isEmpty() ? Optional.empty() : Optional.of(new RuleText(source.name(), firstLine, whole));
        }
    }

    public static RuleText read(Source source) {
        var lines = new Lines();
        for (String line = source.readLine(); line != null; line = source.readLine()) {
            lines.take(line, source);
        }
        return lines.build(source).orElseThrow(() -> source.refusal("ruleFile.noName"));
    }

    public String name() {
        return text.substring("@RULE".length(), text.indexOf('\n')).strip().split("[\\s#]", 2)[0];
    }

    boolean hasTransitions() {
        return text.lines().anyMatch(RuleText::startsTransitions);
    }

    public static boolean startsTransitions(String line) {
        return TRANSITIONS.matcher(line).lookingAt();
    }

    Refusal lacksTransitions() {
        return Refusal.of("ruleFile.noDefinition", name()).at(file, firstLine);
    }

    public boolean defines(String rule) {
        return RuleFinder.fileName(name()).equalsIgnoreCase(RuleFinder.fileName(rule));
    }

    /** Whether a file holds just this text of a rule. */
    public static boolean isIn(Path file, String text) {
        try {
            return Source.read(file, warning -> {}, RuleText::read).text.equals(text);
        } catch (Refusal unreadable) {
            return false;
        }
    }

    /** The file of this rule's name beside a pattern, if it says something else. */
    public Optional<File> rivalBeside(Path pattern) {
        var rival = new File(pattern.toAbsolutePath().toFile().getParentFile(), RuleFinder.fileName(name()));
        return Optional.of(rival).filter(unused -> rival.isFile() && !isIn(rival.toPath(), text));
    }

    /** Of a table and a tree, the first counts. Sections that only Golly uses are passed over. */
    public RuleFile parse() {
        // A pattern's header could not give such a name back.
        if (name().matches(".*(:.*|[,;`])")) {
            throw Refusal.of("ruleFile.badName", name()).at(file, firstLine);
        }
        Map<Integer, String> names = new HashMap<>();
        List<int[]> colours = new ArrayList<>();
        Section definition = null;
        String section = "";
        long number = 0;
        long definitionEnd = 0;
        for (String whole : text.lines().toList()) {
            Cancellation.check();
            String line = whole.replaceFirst("#.*", "").strip();
            number++;
            try {
                if (line.startsWith("@")) {
                    section = Section.words(line, " ").get(0);
                    if (definition == null && (section.equals("@TABLE") || section.equals("@TREE"))) {
                        definition = section.equals("@TABLE") ? new TableSection() : new TreeSection();
                        definitionEnd = number;
                        section = "";
                    }
                } else if (section.isEmpty() && definition != null && !line.isEmpty()) {
                    definition.take(line, number);
                    definitionEnd = number;
                } else if (section.equals("@COLORS") && line.matches("\\d.*")) {
                    colours.add(colourNumbers(line));
                } else if (section.equals("@NAMES") && line.matches("\\d{1,3} +\\S.*")) {
                    String[] parts = line.split(" +", 2);
                    names.put(Integer.valueOf(parts[0]), Listings.cut(parts[1], 1, 60));
                }
            } catch (Refusal refusal) {
                throw refusal.at(file, firstLine + number - 1);
            }
        }
        if (definition == null) {
            throw lacksTransitions();
        }
        try {
            RuleFile.Definition built = definition.build();
            return new RuleFile(name(), text, built, names, colours(colours, built.states()));
        } catch (Refusal refusal) {
            throw refusal.at(file, firstLine + definitionEnd - 1);
        }
    }

    private static int[] colourNumbers(String line) {
        int[] numbers = Section.words(line, " ,").stream()
                .takeWhile(word -> word.matches("\\d{1,3}"))
                .limit(6)
                .mapToInt(Integer::parseInt)
                .toArray();
        if (numbers.length < 4) {
            throw Refusal.of("ruleFile.colour");
        }
        return numbers;
    }

    /** A line is a state and its red, green and blue, or the two ends of a gradient over all the states from 1. */
    private static Map<Integer, Integer> colours(List<int[]> lines, int states) {
        Map<Integer, Integer> colours = new HashMap<>();
        for (int[] numbers : lines) {
            if (numbers.length < 6) {
                colours.put(numbers[0], rgb(numbers, 1));
            }
            for (int state = 1; numbers.length == 6 && state < states; state++) {
                colours.put(
                        state, Theme.mix(rgb(numbers, 0), rgb(numbers, 3), (state - 1.0) / Math.max(1, states - 2)));
            }
        }
        return colours;
    }

    private static int rgb(int[] numbers, int first) {
        return Math.min(255, numbers[first]) << 16
                | Math.min(255, numbers[first + 1]) << 8
                | Math.min(255, numbers[first + 2]);
    }
}
