package org.ashlife.homework.likeness;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ashlife.base.Cancellation;

/** Reads a source as tokens, leaving out whatever can be changed without understanding the program. */
enum Lexicon {
    // The patterns never backtrack into a group (*+), which would take stack. What is left open ends with its line or
    // its file.
    C(
            "(?:#|using\\b)(?:[^\\n/;]|/(?![/*]))*+|std\\s*+::|" + Lexicon.SLASH_COMMENT,
            "if else for while do switch case return break continue int char void bool"),
    JAVA(
            "(?:import|package)\\s[^\\n/;]*+|" + Lexicon.SLASH_COMMENT,
            "if else for while do switch case return break continue int char void boolean new"),
    PYTHON(
            "(?:#|import\\s|from\\s++[\\w.]++\\s++import\\s)[^\\n]*+|[fFrRbB]{1,2}(?=[\"'])",
            "if elif else for while return break continue def class in and or not");

    /** Its symbol stands for its text, and is the same for every name. */
    record Token(int symbol, String path, int line) {}

    /** Thousands of lines. More than that in one file is not a student's writing. */
    private static final int MOST_TOKENS = 50_000;

    private static final String SLASH_COMMENT = "//[^\\n]*+|/\\*.*?(?:\\*/|\\z)";
    private static final String TEXT = "(?<long>\"\"\"|''')(?:\\\\.|(?!\\k<long>).)*+\\k<long>?"
            + "|(?<short>[\"'])(?:\\\\.|(?!\\k<short>)[^\\n])*+\\k<short>?";
    private static final String LAYOUT = "[\\s\\p{Z}\\uFEFF{};\\\\]++";

    /** Anything beyond ASCII is a letter, so that an accent read in the wrong encoding does not split a name. */
    private static final String NAME = "[\\w$[^\\p{ASCII}\\p{Z}]]++";

    private final Pattern pieces;

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<String> keywords;

    Lexicon(String ignored, String keywords) {
        String kept = "(?<token>\\d++|(?<name>" + NAME + ")|.)";
        this.pieces = Pattern.compile(String.join("|", LAYOUT, ignored, TEXT, kept), Pattern.DOTALL);
        this.keywords = Set.of(keywords.split(" "));
    }

    static Optional<Lexicon> of(String path) {
        return switch (path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "c", "h", "cpp", "cc", "cxx", "hpp" -> Optional.of(C);
            case "java" -> Optional.of(JAVA);
            case "py" -> Optional.of(PYTHON);
            default -> Optional.empty();
        };
    }

    List<Token> tokens(String path, String source) {
        String text = source.replace("\r\n", "\n").replace('\r', '\n');
        var tokens = new ArrayList<Token>();
        Matcher piece = pieces.matcher(text);
        int line = 0;
        while (tokens.size() < MOST_TOKENS && piece.find()) {
            Cancellation.check();
            String token = piece.group("token");
            if (token != null) {
                boolean isName = piece.start("name") >= 0 && !keywords.contains(token);
                tokens.add(new Token(isName ? 0 : token.hashCode(), path, line));
            }
            for (int at = piece.start(); at < piece.end(); at++) {
                line += text.charAt(at) == '\n' ? 1 : 0;
            }
        }
        return tokens;
    }
}
