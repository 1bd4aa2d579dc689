package org.ashlife.homework.reports;

import java.util.function.Consumer;
import org.ashlife.base.Content;
import org.ashlife.base.Messages;
import org.ashlife.base.Source;
import org.ashlife.homework.exercise.GridPicture;
import org.ashlife.world.Pen;
import org.ashlife.world.picture.SvgPen;

/** Builds a page. Words come in only through {@link #text}, which escapes them. */
final class Html {
    private static final String STYLE = """
            body { font: 16px/1.5 system-ui, sans-serif; color: #1f2328; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
            h1 { font-size: 1.6rem; margin: 0 0 .2rem } h2 { font-size: 1.05rem; margin: 1.2rem 0 .2rem } p { margin: .3rem 0 }
            .grids { display: flex; flex-wrap: wrap; gap: .8rem 1.2rem; margin: 1rem 0 }
            figure { margin: 0; break-inside: avoid } figcaption { font-weight: 600; font-size: .9rem } svg { display: block; max-width: 100%; height: auto }
            .quiet { color: #59636e; font-size: .9rem } .ok { color: #0b7a55 } .wrong { color: #c4122f } .unreadable { color: #8a5a00 }
            .advice { background: #fff8d6; border: 1px solid #e6d28a; border-radius: 8px; padding: .6rem 1rem; margin: 1rem 0 } .advice h2 { margin: 0 }
            .answers { break-before: page; margin-top: 3rem } .blank { margin: .9rem 0 }
            @page { margin: 14mm } @media print { body { margin: 0; padding: 0; font-size: 11pt } .answers { margin: 0 } }
            """;

    private final StringBuilder body = new StringBuilder();

    static boolean isOwnPage(Source source) {
        return source.head().contains(STYLE);
    }

    /** An element that holds only words. {@code tag} may name a class, as in {@code p.quiet}. */
    void text(String tag, String words) {
        around(tag, () -> body.append(escaped(words)));
    }

    void around(String tag, Runnable inside) {
        String name = tag.replaceFirst("\\..*", "");
        body.append('<').append(tag.replaceFirst("\\.(.*)", " class=\"$1\"")).append('>');
        inside.run();
        body.append("</").append(name).append(">\n");
    }

    void figure(String caption, GridPicture picture, Consumer<Pen> drawing) {
        around("figure", () -> {
            text("figcaption", caption);
            body.append(SvgPen.document((int) picture.width(), (int) picture.height(), drawing::accept)
                    .asText());
        });
    }

    Content page(String title) {
        String page = "<!DOCTYPE html>\n<html lang=\"" + Messages.language().getLanguage()
                + "\">\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n<title>"
                + escaped(title) + "</title>\n<style>\n" + STYLE + "</style>\n</head>\n<body>\n" + body
                + "</body>\n</html>\n";
        return Content.text(out -> out.write(page));
    }

    private static String escaped(String words) {
        return words.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replaceAll("\\p{Cc}", " ");
    }
}
