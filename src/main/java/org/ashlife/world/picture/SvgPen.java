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
import org.jspecify.annotations.Nullable;

/** Draws as SVG. The XML writer escapes every label, so a user's text stays text. */
public final class SvgPen implements Pen {
    private final XMLStreamWriter xml;

    private SvgPen(XMLStreamWriter xml) {
        this.xml = xml;
    }

    public static Content document(int width, int height, Consumer<SvgPen> drawing) {
        return Content.text(out -> {
            try {
                var pen = new SvgPen(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out));
                pen.element(
                        "svg",
                        null,
                        "xmlns",
                        "http://www.w3.org/2000/svg",
                        "width",
                        width,
                        "height",
                        height,
                        "viewBox",
                        "0 0 " + width + " " + height,
                        "font-family",
                        "sans-serif",
                        "stroke-linecap",
                        "round",
                        "stroke-linejoin",
                        "round");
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
        rectangle(x, y, width, height, colour, "shape-rendering", "crispEdges");
    }

    /** At the top left, a pixel to a unit. */
    void image(BufferedImage image) {
        var png = new ByteArrayOutputStream();
        Uncheck.run(() -> Images.png(image).writeTo(png));
        element(
                "image",
                "",
                "width",
                image.getWidth(),
                "height",
                image.getHeight(),
                "xmlns:xlink",
                "http://www.w3.org/1999/xlink",
                "xlink:href",
                "data:image/png;base64," + Base64.getEncoder().encodeToString(png.toByteArray()));
    }

    private void rectangle(
            double x, double y, double width, double height, int colour, String attribute, Object value) {
        element(
                "rect",
                "",
                "x",
                x,
                "y",
                y,
                "width",
                width,
                "height",
                height,
                "fill",
                rgb(colour),
                "opacity",
                opacity(colour),
                attribute,
                value);
    }

    @Override
    public void fill(double x, double y, double width, double height, double radius, int colour) {
        rectangle(x, y, width, height, colour, "rx", radius);
    }

    @Override
    public void stroke(double[] points, double thickness, int colour) {
        element(
                "polyline",
                "",
                "points",
                numbers(points),
                "fill",
                "none",
                "stroke",
                rgb(colour),
                "stroke-width",
                thickness,
                "opacity",
                opacity(colour));
    }

    @Override
    public void polygon(double[] points, int fill, int outline) {
        element(
                "polygon",
                "",
                "points",
                numbers(points),
                "fill",
                rgb(fill),
                "stroke",
                rgb(outline),
                "stroke-width",
                0.8);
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
        element(
                "text",
                text.replaceAll("[\\p{Cc}\\p{Cn}\\p{Cs}]", " "),
                "x",
                x,
                "y",
                y + size * 0.36,
                "font-size",
                size,
                "text-anchor",
                anchor,
                "fill",
                rgb(colour));
    }

    /** Writes an element with its text, or leaves it open if that is null. The attributes are name, value, …. */
    private void element(String name, @Nullable String text, Object... attributes) {
        try {
            xml.writeStartElement(name);
            for (int i = 0; i < attributes.length; i += 2) {
                xml.writeAttribute(
                        attributes[i].toString(),
                        attributes[i + 1] instanceof Double number ? numbers(number) : attributes[i + 1].toString());
            }
            if (text != null) {
                xml.writeCharacters(text);
                xml.writeEndElement();
            }
            xml.writeCharacters("\n");
        } catch (XMLStreamException failure) {
            throw new UncheckedIOException(
                    failure.getCause() instanceof IOException cause ? cause : new IOException(failure));
        }
    }

    private static String numbers(double... values) {
        return DoubleStream.of(values)
                .mapToObj(value -> BigDecimal.valueOf(Math.round(value * 100), 2)
                        .stripTrailingZeros()
                        .toPlainString())
                .collect(Collectors.joining(" "));
    }

    private static String rgb(int colour) {
        return "#" + HexFormat.of().toHexDigits(colour).substring(2);
    }

    private static double opacity(int colour) {
        return (colour >>> 24) / 255.0;
    }
}
