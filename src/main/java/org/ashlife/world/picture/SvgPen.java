package org.ashlife.world.picture;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Base64;
import java.util.HexFormat;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.apache.commons.io.function.Uncheck;
import org.ashlife.base.Content;
import org.ashlife.world.Pen;

/** Draws as SVG. The XML writer escapes every label, so a user's text stays text. */
public final class SvgPen implements Pen {
    private interface Writing {
        void run() throws XMLStreamException;
    }

    private final XMLStreamWriter xml;

    private SvgPen(XMLStreamWriter xml) {
        this.xml = xml;
    }

    public static Content document(int width, int height, Consumer<SvgPen> drawing) {
        return document(width, height, 1, drawing);
    }

    /** Shown so many times as large as it is drawn. */
    static Content document(int width, int height, double density, Consumer<SvgPen> drawing) {
        return Content.text(out -> {
            try {
                var pen = new SvgPen(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out));
                pen.start("svg")
                        .set("xmlns", "http://www.w3.org/2000/svg")
                        .set("width", Math.rint(width * density))
                        .set("height", Math.rint(height * density))
                        .set("viewBox", "0 0 " + width + " " + height)
                        .set("font-family", "sans-serif")
                        .set("stroke-linecap", "round")
                        .set("stroke-linejoin", "round");
                pen.xml.writeCharacters("\n");
                drawing.accept(pen);
                pen.xml.writeEndDocument();
                pen.xml.flush();
            } catch (XMLStreamException failure) {
                throw new IOException(failure);
            }
        });
    }

    /** Like {@link #fill}, without the hairlines that smoothing leaves between neighbours. */
    void tile(double x, double y, double width, double height, int colour) {
        rectangle(x, y, width, height, colour)
                .set("shape-rendering", "crispEdges")
                .end("");
    }

    /** At the top left. */
    void image(BufferedImage image, double width, double height) {
        var png = new ByteArrayOutputStream();
        Uncheck.run(() -> Images.png(image).writeTo(png));
        start("image")
                .set("width", width)
                .set("height", height)
                .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
                .set(
                        "xlink:href",
                        "data:image/png;base64," + Base64.getEncoder().encodeToString(png.toByteArray()))
                .end("");
    }

    private SvgPen rectangle(double x, double y, double width, double height, int colour) {
        return start("rect")
                .set("x", x)
                .set("y", y)
                .set("width", width)
                .set("height", height)
                .set("fill", rgb(colour))
                .set("opacity", opacity(colour));
    }

    @Override
    public void fill(double x, double y, double width, double height, double radius, int colour) {
        rectangle(x, y, width, height, colour).set("rx", radius).end("");
    }

    @Override
    public void stroke(double[] points, double thickness, int colour) {
        start("polyline")
                .set("points", points)
                .set("fill", "none")
                .set("stroke", rgb(colour))
                .set("stroke-width", thickness)
                .set("opacity", opacity(colour))
                .end("");
    }

    @Override
    public void polygon(double[] points, int fill, int outline) {
        start("polygon")
                .set("points", points)
                .set("fill", rgb(fill))
                .set("stroke", rgb(outline))
                .set("stroke-width", 0.8)
                .end("");
    }

    @Override
    public void text(String text, double x, double y, double size, int colour) {
        text(text, x, y, size, colour, "start");
    }

    @Override
    public void centred(String text, double x, double y, double size, int colour) {
        text(text, x, y, size, colour, "middle");
    }

    private void text(String text, double x, double y, double size, int colour, String anchor) {
        // XML has no way to write control characters.
        start("text")
                .set("x", x)
                .set("y", y + size * 0.36)
                .set("font-size", size)
                .set("text-anchor", anchor)
                .set("fill", rgb(colour))
                .end(text.replaceAll("[\\p{Cc}\\p{Cn}\\p{Cs}]", " "));
    }

    private SvgPen start(String element) {
        write(() -> xml.writeStartElement(element));
        return this;
    }

    private SvgPen set(String attribute, String value) {
        write(() -> xml.writeAttribute(attribute, value));
        return this;
    }

    private SvgPen set(String attribute, double... values) {
        return set(attribute, DoubleStream.of(values).mapToObj(SvgPen::number).collect(Collectors.joining(" ")));
    }

    private void end(String text) {
        write(() -> {
            xml.writeCharacters(text);
            xml.writeEndElement();
            xml.writeCharacters("\n");
        });
    }

    private static void write(Writing writing) {
        try {
            writing.run();
        } catch (XMLStreamException failure) {
            throw new UncheckedIOException(
                    failure.getCause() instanceof IOException cause ? cause : new IOException(failure));
        }
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String rgb(int colour) {
        return "#" + HexFormat.of().toHexDigits(colour).substring(2);
    }

    private static double opacity(int colour) {
        return (colour >>> 24) / 255.0;
    }
}
