package org.ashlife.homework.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ashlife.base.Messages;
import org.ashlife.base.Words;

/**
 * What the evidence says about a program. It is worded only when asked, so it follows the language.
 *
 * @param facts what is plain to see, such as a missing first board
 * @param causes every mistake that explains all the wrong answers and all the right ones
 * @param hint a guess, where there are wrong answers that no mistake explains
 */
public record Finding(List<Cause> facts, List<Cause> causes, Optional<Words> hint) {
    public static final Finding NONE = of(List.of());

    public static Finding of(List<Cause> causes) {
        return new Finding(List.of(), causes, Optional.empty());
    }

    public static Finding hint(Words hint) {
        return new Finding(List.of(), List.of(), Optional.of(hint));
    }

    public Finding withFacts(List<Cause> seen) {
        return new Finding(seen, causes, hint);
    }

    /** The facts and the causes, separated by spaces. */
    public String codes() {
        return Stream.concat(causes.stream(), facts.stream()).map(Cause::code).collect(Collectors.joining(" "));
    }

    /** The first of the {@link #codes}, and after {@code rule} the rule. */
    public String firstCode() {
        return causes.stream()
                .findFirst()
                .map(cause -> cause.code().equals("rule")
                        ? "rule " + cause.detail().arguments().get(0)
                        : cause.code())
                .orElse("");
    }

    /** One line for a table. */
    public String brief() {
        String either = names(causes, " " + Messages.get("finding.or") + " ");
        String likely = either.isEmpty() && hint.isPresent() ? Messages.get("finding.unlisted") : either;
        return Messages.capitalised(Stream.of(likely, names(facts, "; "))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("; ")));
    }

    public List<Advice> advice() {
        List<Advice> advice = new ArrayList<>();
        if (causes.size() == 1) {
            advice.add(new Advice(
                    Messages.get("finding.likely", causes.get(0).name()),
                    causes.get(0).remedy()));
        } else if (!causes.isEmpty()) {
            advice.add(new Advice(
                    Messages.get("finding.several", names(causes, "; ")), Messages.get("finding.tellApart")));
        }
        hint.ifPresent(words -> advice.add(new Advice(Messages.get("finding.hint"), words.toString())));
        facts.forEach(fact -> advice.add(new Advice(Messages.capitalised(fact.name()), fact.remedy())));
        return advice;
    }

    private static String names(List<Cause> some, String between) {
        return some.stream().map(Cause::name).collect(Collectors.joining(between));
    }
}
