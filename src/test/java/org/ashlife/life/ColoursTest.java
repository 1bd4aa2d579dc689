package org.ashlife.life;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.ashlife.life.rule.KnownRules;
import org.ashlife.life.rule.Rule;
import org.ashlife.world.Theme;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ColoursTest {
    @Test
    void theStatesOfEveryKnownRuleCanBeToldApart() {
        for (KnownRules.Entry entry : KnownRules.all()) {
            Rule rule = RuleSpec.parse(entry.name()).rule();
            for (Theme theme : Theme.values()) {
                List<Integer> colours = IntStream.range(1, rule.states())
                        .mapToObj(state -> Colours.of(rule, state, theme))
                        .toList();
                assertThat(colours)
                        .doesNotHaveDuplicates()
                        .allMatch(colour -> Colours.contrast(colour, theme.paper) > 1.2);
            }
        }
    }

    @Property(seed = "2", tries = 200)
    void anyColourOfARuleFileCanBeSeenInBothThemes(@ForAll @IntRange(max = 0xffffff) int rgb, @ForAll Theme theme) {
        assertThat(Colours.contrast(Colours.readable(rgb, Stream.empty(), theme), theme.paper))
                .isGreaterThan(2);
    }

    @ParameterizedTest
    @EnumSource
    void blackAndWhiteStayApart(Theme theme) {
        assertThat(Colours.contrast(
                        Colours.readable(0, Stream.of(0, 0xffffff), theme),
                        Colours.readable(0xffffff, Stream.of(0, 0xffffff), theme)))
                .isGreaterThan(3);
    }
}
