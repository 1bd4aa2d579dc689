package org.ashlife.ash.advisory;

import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;

/** An element of XML that knows its line, as the JDK's do not. Names have no namespace, which each IWXXM version changes. */
final class Element {
    /** A geometry says these once for all its parts. */
    private static final List<String> INHERITED = List.of("srsName", "srsDimension", "axisLabels");

    final String name;
    final long line;
    private final Source source;
    private final Map<String, String> attributes = new HashMap<>();
    private final StringBuilder text = new StringBuilder();
    /** Every element, in the order of the file. This one and those in it lie between from and to. */
    private final List<Element> document;

    private final int from;
    private int to;

    private Element(Source source, String name, long line, List<Element> document) {
        this.source = source;
        this.name = name;
        this.line = line;
        this.document = document;
        from = document.size();
    }

    /** The root. Nothing outside the text is ever loaded. */
    static Element parse(Source source, String xml, long linesBefore) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        List<Element> document = new ArrayList<>();
        Deque<Element> open = new ArrayDeque<>();
        long line = linesBefore + 1;
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(new StringReader(xml));
            while (reader.hasNext()) {
                int event = reader.next();
                line = Math.max(line, linesBefore + reader.getLocation().getLineNumber());
                if (event == XMLStreamConstants.DTD) {
                    throw source.refusal(line, "advisory.doctype");
                } else if (event == XMLStreamConstants.START_ELEMENT) {
                    var element = new Element(source, reader.getLocalName(), line, document);
                    if (!open.isEmpty()) {
                        INHERITED.forEach(key ->
                                element.attributes.put(key, open.element().attribute(key)));
                    }
                    for (int i = 0; i < reader.getAttributeCount(); i++) {
                        element.attributes.put(
                                reader.getAttributeLocalName(i),
                                reader.getAttributeValue(i).strip());
                    }
                    document.add(element);
                    open.push(element);
                } else if (event == XMLStreamConstants.END_ELEMENT) {
                    open.pop().to = document.size();
                } else if (reader.isCharacters() && !open.isEmpty()) {
                    open.element().text.append(reader.getText());
                }
            }
        } catch (XMLStreamException damaged) {
            throw source.refusal(line, "advisory.badXml");
        }
        return document.get(0);
    }

    /** Empty if it has none. */
    String attribute(String key) {
        return attributes.getOrDefault(key, "");
    }

    /** On one line. */
    String text() {
        return text.toString().replaceAll("[\\s\\p{Cc}]+", " ").strip();
    }

    /** Itself and the elements at any depth in it, where their names match. A link gives what it points to. */
    List<Element> all(String names) {
        return document.subList(from, to).stream()
                .filter(element -> element.name.matches(names))
                .map(Element::target)
                .toList();
    }

    Optional<Element> first(String names) {
        return all(names).stream().findFirst();
    }

    String text(String names) {
        return first(names).map(Element::text).orElse("");
    }

    private Element target() {
        String link = attribute("href");
        return link.startsWith("#")
                ? document.stream()
                        .filter(element -> link.equals("#" + element.attribute("id")))
                        .findFirst()
                        .orElseThrow(() -> unreadable(link))
                : this;
    }

    Refusal unreadable(String what) {
        return refusal("advisory.unreadable", what.length() > 60 ? what.substring(0, 60) + "…" : what);
    }

    Refusal refusal(String key, Object... arguments) {
        return source.refusal(line, key, arguments);
    }
}
