package org.ashlife.world.picture;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Iterator;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.ashlife.base.Content;

/** Writes frames, one at a time, as a GIF that loops for ever. */
final class Gif {
    private Gif() {}

    static Content of(Stream<BufferedImage> frames, double framesASecond) {
        return out -> {
            ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
            try (var stream = new MemoryCacheImageOutputStream(out)) {
                writer.setOutput(stream);
                writer.prepareWriteSequence(null);
                Iterator<BufferedImage> rest = frames.iterator();
                for (int i = 0; rest.hasNext(); i++) {
                    BufferedImage frame = rest.next();
                    // A delay is whole hundredths of a second, so each makes up for the rounding of the last.
                    long delay = Math.round(100 * (i + 1) / framesASecond) - Math.round(100 * i / framesASecond);
                    writer.writeToSequence(new IIOImage(frame, null, metadata(writer, frame, delay, i == 0)), null);
                    stream.flush();
                }
                writer.endWriteSequence();
            } finally {
                writer.dispose();
            }
        };
    }

    private static IIOMetadata metadata(ImageWriter writer, BufferedImage frame, long delay, boolean first)
            throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), null);
        var root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        // ImageIO silently drops all of the metadata unless it gives the frame's size.
        add(
                root,
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition",
                        0,
                        "imageTopPosition",
                        0,
                        "imageWidth",
                        frame.getWidth(),
                        "imageHeight",
                        frame.getHeight(),
                        "interlaceFlag",
                        "FALSE"));
        add(
                root,
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "none",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "FALSE",
                        "transparentColorIndex",
                        0,
                        "delayTime",
                        delay));
        if (first) {
            add(
                            add(root, "ApplicationExtensions", Map.of()),
                            "ApplicationExtension",
                            Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                    .setUserObject(new byte[] {1, 0, 0});
        }
        // Replacing the tree drops the default palette, so the writer makes one from the frame's own colours.
        metadata.setFromTree(root.getNodeName(), root);
        return metadata;
    }

    private static IIOMetadataNode add(IIOMetadataNode parent, String name, Map<String, ?> attributes) {
        var node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        parent.appendChild(node);
        return node;
    }
}
