package org.ashlife.world.picture;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.IntFunction;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.ashlife.base.Content;
import org.ashlife.world.Pen;
import org.ashlife.world.Theme;

/** Images as files: one as PNG, or several side by side. */
final class Images {

    private static final int GAP = 16;
    private static final int CAPTION = 26;
    private static final int ACROSS = 4;

    private Images() {}

    static Content png(BufferedImage image) {
        return out -> {
            try (var stream = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(image, "png", stream);
            }
        };
    }

    /** The images in rows, each over its caption, for a handout. */
    static BufferedImage strip(
            List<BufferedImage> images, List<String> captions, Camera camera, IntFunction<Footer> under) {
        Theme theme = camera.theme();
        int width = GAP + (int) Math.max(images.get(0).getWidth(), Pen.widest(captions, 14));
        int height = images.get(0).getHeight() + CAPTION + GAP;
        int across = images.size() == ACROSS + 1 ? images.size() : Math.min(ACROSS, images.size());
        int rows = (images.size() + across - 1) / across * height + GAP;
        Footer footer = under.apply(across * width + GAP);
        var strip = new BufferedImage(
                (int) Math.max(across * width + GAP, footer.width()),
                (int) (rows + footer.height()),
                BufferedImage.TYPE_INT_RGB);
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
        footer.draw(new OverlayPainter(pen, camera.view(), theme), rows);
        return strip;
    }
}
