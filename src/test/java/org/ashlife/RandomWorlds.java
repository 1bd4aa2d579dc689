package org.ashlife;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ashlife.life.RuleSpec;
import org.ashlife.life.World;
import org.ashlife.life.engine.Topology;
import org.ashlife.life.rule.Generations;
import org.ashlife.life.rule.Rule;
import org.ashlife.life.rule.RuleText;
import org.ashlife.life.rule.TwoState;
import org.ashlife.world.Region;

/** Rules of every family, edges of every kind and soups of every state, each from a seed. */
public final class RandomWorlds {
    public enum Family {
        TWO_STATE,
        GENERATIONS,
        HISTORY,
        SUPER,
        LARGER,
        TABLE
    }

    private final Random random;

    public RandomWorlds(long seed) {
        random = new Random(seed);
    }

    /** A soup on any edges that the rule allows. */
    public World world(Family family) {
        Rule rule = rule(family);
        int least = 2 * rule.range();
        int width = least + oneOf(0, 1, 9, 30, 62, 63, 70, 128);
        int height = least + random.nextInt(20);
        List<String> edges = new ArrayList<>(List.of("", "", ":P#,%", ":T#,%", ":T0,%", ":P#,0", ":T#,0"));
        if (family != Family.LARGER) {
            edges.addAll(List.of(":T#+3,%", ":T#,%-1", ":K#*,%", ":K#,%*+1", ":C#,%", ":S#"));
        }
        String suffix =
                edges.get(random.nextInt(edges.size())).replace("#", "" + width).replace("%", "" + height);
        return soup(
                World.blank(RuleSpec.topologyIn(suffix).orElse(Topology.PLANE)).withRule(rule), width, height);
    }

    public World soup(World blank, int width, int height) {
        Region box = new Region(-(width / 2), -(height / 2), width, height).intersection(blank.extent());
        return blank.filledBy(runs -> {
            for (int i = 0; i < box.area(); i++) {
                int state = random.nextInt(5) == 0 ? random.nextInt(blank.rule().states()) : random.nextInt(2);
                runs.add(box.x() + i % box.width(), box.y() + i / box.width(), 1, state);
            }
        });
    }

    public Rule rule(Family family) {
        return switch (family) {
            case TWO_STATE -> parse(twoState(random.nextInt(4) == 0));
            case GENERATIONS -> new Generations((TwoState) parse(twoState(false)), oneOf(3, 4, 5, 8, 21, 256));
            case HISTORY -> parse(twoState(false) + "History");
            case SUPER -> parse(twoState(false) + "Super");
            case LARGER -> parse(larger());
            case TABLE -> new RuleText("test", 1, table()).parse();
        };
    }

    private String twoState(boolean bornOfNothing) {
        String zero = bornOfNothing ? "0" : "";
        byte[] map = new byte[64];
        random.nextBytes(map);
        map[0] = (byte) (bornOfNothing ? map[0] | 0x80 : map[0] & 0x7f);
        return oneOf(
                "B" + zero + some("2345678") + "/S" + some("012345678"),
                "B" + zero + "2-a" + some("cekin") + "3" + some("cekainyqjr") + "/S2" + some("cekain") + "34q"
                        + some("wzt"),
                "B" + zero + some("123456") + "/S" + some("0123456") + "H",
                "B" + zero + some("1234") + "/S" + some("01234") + "V",
                "MAP" + Base64.getEncoder().encodeToString(map),
                "W" + 2 * random.nextInt(128));
    }

    private String larger() {
        int range = 1 + random.nextInt(5);
        int most = 2 * range * (range + 1);
        int survival = random.nextInt(most / 2);
        int birth = 1 + random.nextInt(most / 2);
        return "R" + range + ",C" + oneOf(0, 0, 3, 9) + ",M" + random.nextInt(2)
                + ",S" + survival + ".." + (survival + random.nextInt(most / 2))
                + ",B" + birth + ".." + (birth + random.nextInt(most / 2)) + ",N" + oneOf("M", "M", "N", "C");
    }

    /** No line lets empty space come alive, since its first neighbour is never 0. */
    public String table() {
        String[] kind = oneOf(
                        "Moore 8 rotate8reflect",
                        "Moore 8 none",
                        "vonNeumann 4 rotate4",
                        "vonNeumann 4 permute",
                        "hexagonal 6 rotate3",
                        "oneDimensional 2 reflect")
                .split(" ", -1);
        var text = new StringBuilder("@RULE Chance\n@TABLE\nn_states:3\nneighborhood:" + kind[0] + "\nsymmetries:"
                + kind[2] + "\nvar a={0,1}\nvar b={1,2}\n");
        int neighbours = Integer.parseInt(kind[1]);
        IntStream.range(0, neighbours)
                .forEach(i -> text.append("var any").append(i).append("={0,1,2}\n"));
        for (int line = 0; line < 12; line++) {
            text.append(oneOf("0", "1", "2", "a")).append(',').append(oneOf("1", "2", "b"));
            for (int i = 1; i < neighbours; i++) {
                text.append(',').append(oneOf("0", "1", "a", "b", "any" + i, "any" + i, "any" + i));
            }
            text.append(',').append(random.nextInt(3)).append('\n');
        }
        return text.toString();
    }

    private static Rule parse(String text) {
        return RuleSpec.parse(text).rule();
    }

    private String some(String symbols) {
        return symbols.chars()
                .filter(symbol -> random.nextInt(3) == 0)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    @SafeVarargs
    private <T> T oneOf(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
