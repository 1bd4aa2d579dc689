package org.ashlife.world.picture;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Iterator;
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
        IIOMetadataNode image = add(root, "ImageDescriptor");
        image.setAttribute("imageLeftPosition", "0");
        image.setAttribute("imageTopPosition", "0");
        image.setAttribute("imageWidth", Integer.toString(frame.getWidth()));
        image.setAttribute("imageHeight", Integer.toString(frame.getHeight()));
        image.setAttribute("interlaceFlag", "FALSE");
        IIOMetadataNode control = add(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "none");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "FALSE");
        control.setAttribute("transparentColorIndex", "0");
        control.setAttribute("delayTime", Long.toString(delay));
        if (first) {
            IIOMetadataNode loop = add(add(root, "ApplicationExtensions"), "ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(new byte[] {1, 0, 0});
        }
        // Replacing the tree drops the default palette, so the writer makes one from the frame's own colours.
        metadata.setFromTree(root.getNodeName(), root);
        return metadata;
    }

    private static IIOMetadataNode add(IIOMetadataNode parent, String name) {
        var node = new IIOMetadataNode(name);
        parent.appendChild(node);
        return node;
    }
}
