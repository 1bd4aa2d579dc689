package org.ashlife.life.format;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ashlife.base.Limits;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.life.World;
import org.ashlife.life.engine.Topology;
import org.ashlife.life.rule.RuleText;
import org.ashlife.world.Cell;
import org.ashlife.world.Region;
import org.jspecify.annotations.Nullable;

/** Reads the lines of an RLE pattern that come before its cells, as files and forum posts have them. */
final class RleReader {
    private static final Pattern HEADER = Pattern.compile(
            "(?i)(?<!\\p{L})x *= *(-?\\d+)[ ,]*y *= *(-?\\d+)[ ,]*(?:rule *= *(.*)|([\\dbo$.A-X`; ]*+(?:!.*)?)$)");
    private static final Pattern RULE_THEN_BODY =
            Pattern.compile("(.+?) +((?:(?:[\\dbo.A-X ]|[p-y][A-X])*+[$!].*|[\\dbo]*[bo]))");
    private static final Pattern BODY =
            Pattern.compile("(?:[^$:]*+: )?[>` ]*+(?=[\\d$ ]*+[bo])[\\dbo ]*+(?:!.*|\\$[\\dbo$ ]*+(?:!.*|`*))");
    private static final Pattern POSITION = Pattern.compile("Pos *= *([-+]?\\d+) *, *([-+]?\\d+)");
    private static final Pattern GENERATION = Pattern.compile("Gen *= *(\\d+)");

    private final Source source;
    private final NoteLines notes = new NoteLines();
    private final NamedRule rule;
    private @Nullable Cell position;
    private long generation;
    private long width;
    private long height;

    RleReader(Source source, Overrides overrides) {
        this.source = source;
        rule = new NamedRule(source, overrides);
    }

    static boolean isHeader(String line) {
        return !line.startsWith("#")
                && !line.startsWith("!")
                && line.indexOf('=') > 0
                && HEADER.matcher(line).find();
    }

    static boolean isBody(String line) {
        return BODY.matcher(line).matches();
    }

    /** Whether a comment swallowed the pattern when the line ends were lost. */
    static boolean endsWithPattern(String comment) {
        Matcher header = HEADER.matcher(comment);
        return header.find() && header.group().matches(".*[$!].*");
    }

    /** Whether a line is a code fence, or words with nothing of a pattern in them. */
    static boolean isProse(String line) {
        return line.matches("```.*|\\p{L}[^$*]*\\p{L}[^$*]*") && !line.matches("[Oo.]+");
    }

    static void skip(Source source, String line) {
        if (!line.isEmpty() && !line.startsWith("```")) {
            source.warn(source.line(), "pattern.skipped");
        }
    }

    static long coordinate(String digits) {
        long value = Limits.parse(digits);
        if (Math.abs(value) > Limits.PLANE_REACH) {
            throw Refusal.of("limit.plane");
        }
        return value;
    }

    LifeFile read() {
        String start = readUpToBody();
        var body = new RleBody(source, notes, rule, corner(), height);
        World cells = World.blank(rule.topology().orElse(Topology.PLANE)).filledBy(runs -> body.read(start, runs));
        return new LifeFile(rule.world(cells, generation), notes.build(), generation, Format.RLE);
    }

    /** Gives whatever of the cells stands on the last line read. */
    private String readUpToBody() {
        boolean hasHeader = source.headLines().anyMatch(RleReader::isHeader);
        for (String text = source.readPiece(RleBody.PIECE); text != null; text = source.readPiece(RleBody.PIECE)) {
            String line = (RuleText.startsAt(text.strip()) ? rule.readLeading(text, this::comment) : text).strip();
            Matcher header = HEADER.matcher(line);
            boolean comment = line.startsWith("#");
            if ((!comment || (!hasHeader && endsWithPattern(line))) && header.find()) {
                String before = line.substring(0, header.start())
                        .replaceAll("^[>` ]+", "")
                        .strip();
                for (String part : before.split(" (?=#[A-Z])", -1)) {
                    if (part.startsWith("#")) {
                        comment(part);
                    } else {
                        skip(source, part);
                    }
                }
                return header(header);
            } else if (comment) {
                comment(line);
            } else if (line.matches("(?i)rule *=.*")) {
                rule.set(line.substring(line.indexOf('=') + 1));
            } else if (!hasHeader && (isBody(line) || line.matches("\\d*[bo][\\dbo]*"))) {
                return line.replaceFirst("^[^$:!]*: ", "");
            } else {
                skip(source, line);
            }
        }
        throw Refusal.of("board.none");
    }

    private void comment(String line) {
        if (line.startsWith("#CXRLE")) {
            Matcher place = POSITION.matcher(line);
            position = place.find() ? new Cell(coordinate(place.group(1)), coordinate(place.group(2))) : position;
            Matcher count = GENERATION.matcher(line);
            generation = count.find() ? Limits.checkGenerations(Limits.parse(count.group(1))) : generation;
        } else if (line.startsWith("#r ")) {
            rule.set(line.substring(3));
        } else if (!line.matches("#[PR] +-?\\d+ +-?\\d+")) {
            notes.add(line);
        }
    }

    private String header(Matcher header) {
        width = Limits.parse(header.group(1));
        height = Limits.parse(header.group(2));
        if (Math.min(width, height) < 0 || Math.max(width, height) > 2 * Limits.PLANE_REACH) {
            throw Refusal.of("limit.plane");
        }
        String rest = header.group(3);
        if (rest == null) {
            return header.group(4).replace(";", "");
        }
        Matcher both = RULE_THEN_BODY.matcher(rest);
        boolean withBody = both.matches();
        String name = (withBody ? both.group(1) : rest).replaceFirst("[ ,;`]+$", "");
        if (!name.isEmpty()) {
            rule.set(name);
        }
        return withBody ? both.group(2) : "";
    }

    /** As in Golly, a pattern with no position is centred only where there are edges. */
    private Cell corner() {
        if (position != null) {
            return position;
        }
        if (!rule.isFinite()
                && rule.topology().filter(edges -> !edges.isPlane()).isEmpty()) {
            return new Cell(0, 0);
        }
        return rule.topology()
                .filter(Topology::isFinite)
                .map(Topology::extent)
                .filter(board -> width == 0 || height == 0 || width > board.width() || height > board.height())
                .map(Region::corner)
                .orElse(new Cell(-(width / 2), -(height / 2)));
    }
}
