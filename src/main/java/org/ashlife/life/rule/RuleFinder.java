package org.ashlife.life.rule;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ashlife.base.Bundled;
import org.ashlife.base.Listings;
import org.ashlife.base.OperatingSystem;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.base.UserFolder;

/**
 * Turns what people call a rule into the rule. What came with the pattern is first, then the given folders and the
 * user's own. Then come a notation, the built-in WireWorld, Golly's folders, and the well-known names.
 */
public record RuleFinder(List<RuleText> texts, List<Path> folders, List<Path> gollys) {
    public static final RuleFinder USUAL = new RuleFinder(List.of(), List.of(), usualGollys());

    private static final String WIRE_WORLD = "WireWorld";
    private static final int LONGEST_NAME = 2000;
    private static final int MOST_STATES_COMPARED = 7;

    /** Looks in this folder before any other. */
    public RuleFinder in(Path folder) {
        return new RuleFinder(texts, joined(List.of(folder), folders), gollys);
    }

    /** Looks beside this file first. In Golly's own collection, the rules lie in a folder beside its patterns. */
    public RuleFinder beside(Path file) {
        Path parent = file.toAbsolutePath().normalize().getParent();
        List<Path> collections = Stream.iterate(parent, Objects::nonNull, Path::getParent)
                .filter(folder -> folder.endsWith("Patterns"))
                .map(folder -> folder.resolveSibling("Rules"))
                .toList();
        return parent == null ? this : new RuleFinder(texts, folders, joined(collections, gollys)).in(parent);
    }

    /** Looks at these texts first. */
    public RuleFinder with(List<RuleText> more) {
        return new RuleFinder(joined(more, texts), folders, gollys);
    }

    /** Finds this rule again by its name, wherever its file once was. */
    public RuleFinder knowing(Rule rule) {
        return rule instanceof RuleFile file && !file.isBuiltIn()
                ? with(List.of(new RuleText(file.name(), 1, file.text())))
                : this;
    }

    public Rule find(String name) {
        return lookUp(name).orElseThrow(() -> whyNot(name));
    }

    public Optional<Rule> lookUp(String name) {
        checkLength(name);
        Optional<Rule> notation = notation(name);
        return defined(near(name))
                .filter(own ->
                        notation.filter(known -> isRestatedBy(known, own)).isEmpty())
                .or(() -> notation)
                .or(() -> builtIn(name))
                .or(() -> defined(inFolders(gollys, name)))
                .or(() -> KnownRules.named(name));
    }

    /** Whether the name is a notation with two states, and no file gives it another meaning. */
    public boolean isSurelyTwoState(String name) {
        return name.length() <= LONGEST_NAME
                && notation(name).filter(rule -> rule.states() == 2).isPresent()
                && near(name).noneMatch(RuleText::hasTransitions);
    }

    /** Refuses a faulty notation. Any other name may yet be defined with a pattern, so its file is not read here. */
    public void checkNotation(String name) {
        checkLength(name);
        Optional<Refusal> mistake = mistake(name);
        if (mistake.isPresent() && lookUp(name).isEmpty()) {
            throw mistake.get();
        }
    }

    private static void checkLength(String name) {
        if (name.length() > LONGEST_NAME) {
            throw Refusal.of("limit.ruleName", LONGEST_NAME);
        }
    }

    /** As in Golly, a slash in a name is an underscore in its file. So no name leads out of a folder. */
    public static String fileName(String name) {
        return name.replaceAll("[/\\\\:]", "_") + ".rule";
    }

    /** Golly has rule files that only give colours to a rule that it knows. */
    private static Optional<Rule> defined(Stream<RuleText> texts) {
        return texts.filter(RuleText::hasTransitions).findFirst().map(RuleText::parse);
    }

    /** Golly ships Life and LifeHistory as rule files too. As a mere table, a rule would lose its marks and its objects' names. */
    private static boolean isRestatedBy(Rule known, Rule file) {
        if (known.states() != file.states() || known.range() > 1 || known.states() > MOST_STATES_COMPARED) {
            return false;
        }
        byte[] block = new byte[9];
        while (known.next(block, 4, 3) == file.next(block, 4, 3)) {
            int digit = 0;
            while (++block[digit] == known.states()) {
                block[digit] = 0;
                if (++digit == block.length) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Optional<Rule> notation(String name) {
        try {
            return Notation.parse(name);
        } catch (Refusal mistyped) {
            return Optional.empty();
        }
    }

    private static Optional<Rule> builtIn(String name) {
        if (!name.equalsIgnoreCase(WIRE_WORLD)) {
            return Optional.empty();
        }
        RuleFile read = wireWorld();
        return Optional.of(new RuleFile(WIRE_WORLD, "", read.definition(), read.names(), read.colours()));
    }

    private static RuleFile wireWorld() {
        return Bundled.read("datasets/" + WIRE_WORLD + ".rule", RuleText::read).parse();
    }

    /** The rule, with its text if its name alone would mean another here. */
    public Rule spelledOut(Rule rule) {
        return rule instanceof RuleFile file
                        && file.isBuiltIn()
                        && near(file.name()).anyMatch(RuleText::hasTransitions)
                ? wireWorld()
                : rule;
    }

    private Stream<RuleText> near(String name) {
        return Stream.concat(texts.stream().filter(text -> text.defines(name)), inFolders(ownFolders(), name));
    }

    private List<Path> ownFolders() {
        return joined(folders, List.of(UserFolder.rules()));
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static Stream<RuleText> inFolders(List<Path> folders, String name) {
        return folders.stream()
                .map(folder -> new File(folder.toFile(), fileName(name)))
                .filter(File::isFile)
                .map(file -> named(name, Source.read(file.toPath(), warning -> {}, RuleText::read)));
    }

    private static RuleText named(String name, RuleText text) {
        if (!text.defines(name)) {
            throw Refusal.of("ruleFile.otherName", text.name(), name).at(text.file(), text.firstLine());
        }
        return text;
    }

    private static List<Path> usualGollys() {
        Path home = Path.of(System.getProperty("user.home"));
        return switch (OperatingSystem.current()) {
            case WINDOWS ->
                List.of(home.resolve("AppData/Roaming/Golly/Rules"), Path.of("C:/Program Files/Golly/Rules"));
            case MAC ->
                List.of(home.resolve("Library/Application Support/Golly/Rules"), Path.of("/Applications/Golly/Rules"));
            default -> List.of(home.resolve(".golly/Rules"), Path.of("/usr/share/golly/Rules"));
        };
    }

    private Refusal whyNot(String name) {
        List<Path> everyFolder =
                Stream.concat(ownFolders().stream(), gollys.stream()).distinct().toList();
        return mistake(name)
                .or(() -> Stream.concat(near(name), inFolders(everyFolder, name))
                        .findFirst()
                        .map(RuleText::lacksTransitions))
                .orElseGet(() -> Refusal.of(
                        "rule.unknown",
                        Listings.cut(name, 1, 100),
                        everyFolder.stream().map(Path::toString).collect(Collectors.joining(", "))));
    }

    private static Optional<Refusal> mistake(String name) {
        String shown = Listings.cut(name, 1, 100);
        if (name.matches("(?i).*Investigator|JvN29|Nobili32|Hutton32|3D\\d*/.*")) {
            return Optional.of(Refusal.of("rule.refused", shown));
        }
        try {
            Notation.parse(name);
            return Optional.empty();
        } catch (Refusal mistyped) {
            return Optional.of(Refusal.of("rule.bad", shown, mistyped.getMessage()));
        }
    }
}
