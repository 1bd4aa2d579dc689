package org.ashlife.homework.reports;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ashlife.base.Content;
import org.ashlife.base.Messages;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.homework.exercise.GridPicture;
import org.ashlife.world.Pen;
import org.ashlife.world.picture.SvgPen;

/** Fills a template of {@code pages} from a record. It escapes every value but a figure's drawing, and {@code say} words a key. */
final class Page {
    private static final MustacheFactory TEMPLATES = new DefaultMustacheFactory("pages");

    /** A part of the style that every release has written. */
    private static final String SIGN = ".advice { background: #fff8d6";

    private Page() {}

    static Content of(String template, String title, Record values) {
        Function<String, String> say = Messages::get;
        Map<String, Object> shared = Map.of("language", Messages.language().getLanguage(), "title", title, "say", say);
        return Content.text(out -> TEMPLATES.compile(template + ".html").execute(out, new Object[] {shared, values}));
    }

    record Figure(String caption, String svg) {}

    static Figure figure(String caption, GridPicture picture, Consumer<Pen> drawing) {
        Content svg = SvgPen.document((int) picture.width(), (int) picture.height(), drawing::accept);
        return new Figure(caption, svg.asText());
    }

    /** Refuses to replace a file that is no page of Ashlife's. */
    static void refuseOther(Path file) {
        if (Files.isRegularFile(file)
                && !Source.<Boolean>read(
                        file, notice -> {}, source -> source.head().contains(SIGN))) {
            throw Refusal.of("feedback.otherPage").in(file);
        }
    }
}
