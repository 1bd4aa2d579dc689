package org.ashlife.picture;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.ashlife.grid.Theme;
import org.ashlife.io.Content;

/** Images as files: one as PNG, many as an animated GIF, or several side by side. */
public final class Images {
    public static final int MOST_FRAMES = 10_000;

    private static final int GAP = 16;
    private static final int CAPTION = 26;
    private static final int ACROSS = 4;

    private Images() {}

    public static Content png(BufferedImage image) {
        return out -> {
            try (var stream = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(image, "png", stream);
            }
        };
    }

    /** A GIF that loops. It takes the frames one at a time, and shows few of them slowly and many fast. */
    public static Content gif(Stream<BufferedImage> frames, long count) {
        return out -> {
            ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
            try (var stream = new MemoryCacheImageOutputStream(out)) {
                writer.setOutput(stream);
                writer.prepareWriteSequence(null);
                boolean first = true;
                for (Iterator<BufferedImage> rest = frames.iterator(); rest.hasNext(); ) {
                    BufferedImage frame = rest.next();
                    writer.writeToSequence(
                            new IIOImage(
                                    frame, null, timing(writer, frame, Math.max(8, Math.min(40, 400 / count)), first)),
                            null);
                    stream.flush();
                    first = false;
                }
                writer.endWriteSequence();
            } finally {
                writer.dispose();
            }
        };
    }

    private static IIOMetadata timing(ImageWriter writer, BufferedImage frame, long hundredths, boolean first)
            throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), null);
        var root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "none",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "FALSE",
                        "transparentColorIndex",
                        "0",
                        "delayTime",
                        Long.toString(hundredths))));
        if (first) {
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(node("ApplicationExtensions", Map.of())).appendChild(loop);
        }
        // Replacing the tree drops the default palette, so the writer makes one from the frame's own colours.
        metadata.setFromTree(root.getNodeName(), root);
        return metadata;
    }

    private static IIOMetadataNode node(String name, Map<String, String> attributes) {
        var node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        return node;
    }

    /** The images in rows, each over its caption, for a handout. */
    public static BufferedImage strip(List<BufferedImage> images, List<String> captions, Theme theme) {
        int width = GAP
                + (int) Math.max(
                        images.get(0).getWidth(),
                        captions.stream()
                                .mapToDouble(caption -> Pen.widthOf(caption, 14))
                                .max()
                                .orElse(0));
        int height = images.get(0).getHeight() + CAPTION + GAP;
        int across = images.size() == ACROSS + 1 ? images.size() : Math.min(ACROSS, images.size());
        var strip = new BufferedImage(
                across * width + GAP, (images.size() + across - 1) / across * height + GAP, BufferedImage.TYPE_INT_RGB);
        ImagePen pen = ImagePen.on(strip);
        pen.fill(0, 0, strip.getWidth(), strip.getHeight(), 0, theme.paper);
        for (int i = 0; i < images.size(); i++) {
            BufferedImage image = images.get(i);
            int x = GAP + i % across * width;
            int y = GAP + i / across * height;
            pen.graphics().drawImage(image, x, y, null);
            pen.frame(x + 0.5, y + 0.5, image.getWidth(), image.getHeight(), 1, theme.border);
            pen.text(captions.get(i), x, y + image.getHeight() + CAPTION / 2.0 + 2, 14, theme.ink);
        }
        return strip;
    }
}
