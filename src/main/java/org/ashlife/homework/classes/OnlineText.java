package org.ashlife.homework.classes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** What a student typed or pasted into a platform's editor, as the lines that it showed. */
final class OnlineText {

    private OnlineText() {}

    static Handed of(Handed page) {
        return new Handed(
                page.path(),
                page.own(),
                page.size(),
                page.modified(),
                () -> new ByteArrayInputStream(lines(page.text()).getBytes(UTF_8)),
                FileRole.UNKNOWN);
    }

    private static String lines(String html) {
        var text = new StringBuilder();
        Jsoup.parse(html).body().traverse(new NodeVisitor() {
            @Override
            public void head(Node node, int depth) {
                if (node instanceof TextNode words) {
                    boolean asTyped = node.parent() instanceof Element parent && parent.closest("pre") != null;
                    text.append(
                            asTyped
                                    ? words.getWholeText()
                                    : words.getWholeText()
                                            .replaceAll("\\s+", " ")
                                            .replaceFirst(isAtLineStart() ? "^ " : "^", ""));
                } else if (node.nameIs("br")) {
                    text.append('\n');
                } else {
                    tail(node, depth);
                }
            }

            @Override
            public void tail(Node node, int depth) {
                if (node instanceof Element element && element.isBlock() && !isAtLineStart()) {
                    text.append(element.nameIs("td") ? ' ' : '\n');
                }
            }

            private boolean isAtLineStart() {
                return text.isEmpty() || text.charAt(text.length() - 1) == '\n';
            }
        });
        return text.toString().replace('\u00a0', ' ');
    }
}
