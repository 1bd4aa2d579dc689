package org.ashlife.ui.session;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ashlife.base.Content;
import org.ashlife.base.Messages;
import org.ashlife.base.SafeFile;
import org.ashlife.base.Table;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.document.DocumentModel;
import org.ashlife.ui.document.OpenFiles;
import org.ashlife.ui.document.Tab;
import org.ashlife.ui.services.FilePicker;
import org.ashlife.ui.services.Job;
import org.ashlife.ui.services.TickFormat;
import org.ashlife.world.Look;
import org.ashlife.world.Region;
import org.ashlife.world.picture.Film;
import org.ashlife.world.picture.Shot;
import org.ashlife.world.timeline.FrameSampler;
import org.ashlife.world.timeline.Simulation;

/** Writes what is made from a document but is not the document: tables, pictures and histories. */
public final class Exports {
    private static final int EVERY_STEP_UP_TO = 4096;

    private Exports() {}

    /** The name to suggest for an export. */
    public static String fileName(Tab tab, String extension) {
        return FilePicker.baseName(tab.name()) + "." + extension;
    }

    /** Asks for a file in the tab's own folder, and writes it. The file of any tab is refused. */
    public static void write(Document<?> tab, String suggestedName, Function<Job, Content> content) {
        ask(tab, suggestedName).ifPresent(file -> write(tab, tab.openFiles(), file, content));
    }

    /** As {@link #write}, offering a workbook first. */
    public static void writeTable(Document<?> tab, Function<Job, Table> table) {
        write(tab, fileName(tab, Table.EXTENSIONS.get(0)), table::apply);
    }

    public static Optional<Path> ask(Tab tab, String suggestedName) {
        String extension = FilePicker.extension(Path.of(suggestedName));
        List<String> offered = Table.EXTENSIONS.contains(extension) ? Table.EXTENSIONS : List.of(extension);
        return tab.services().picker().toSave(tab.folder(), suggestedName, offered);
    }

    public static void write(Tab tab, OpenFiles open, Path file, Function<Job, Content> content) {
        write(tab, open, file, content, () -> tab.notices().news("save.done", file));
    }

    public static void write(Tab tab, OpenFiles open, Path file, Function<Job, Content> content, Runnable saved) {
        Function<Job, Path> writing = job -> {
            open.refuse(file, true);
            Content made = content.apply(job);
            Content fitted = made instanceof Table table && !Table.isWorkbook(file) ? table.forExcel() : made;
            SafeFile.write(file, fitted.forFile(file));
            return file;
        };
        tab.jobs().commit("job.saving", writing, written -> saved.run());
    }

    /** A short run is computed again, since the graph lacks the steps that a seek has leapt over. */
    public static <S> void writeGraph(Document<S> document) {
        NavigableMap<Long, Double> sample = document.graph();
        long last = sample.isEmpty() ? 0 : sample.lastKey();
        TickFormat ticks = document.ticks();
        Simulation<S> simulation = document.model().simulation();
        var frames = new FrameSampler<>(
                simulation, document.version(), document.now().frame());
        List<String> header = List.of(Messages.get(ticks.key() + ".csv").split(",", -1));
        writeTable(document, job -> {
            Stream<Map.Entry<Long, Double>> points = last > EVERY_STEP_UP_TO
                    ? sample.entrySet().stream()
                    : frames.at(LongStream.rangeClosed(0, last))
                            .map(frame -> Map.entry(frame.tick(), simulation.measure(frame.world())));
            return new Table(
                    header,
                    points.map(point -> List.of(
                                    new BigDecimal(ticks.plainText(point.getKey())),
                                    BigDecimal.valueOf(point.getValue()).toBigInteger()))
                            .toList());
        });
    }

    public static void copyPicture(Document<?> document, Region framed) {
        Look look = document.look();
        var first = new Shot.Ticks(0, 0, 1);
        var shot = new Shot(
                Shot.Kind.PNG,
                first,
                framed,
                OptionalInt.empty(),
                OptionalInt.empty(),
                document.theme(),
                true,
                1,
                title(document));
        document.jobs()
                .run("job.copying", () -> shot.preview((ticks, theme) -> Stream.of(look), Long::toString), image -> {
                    document.services().clipboard().put(image);
                    document.notices().news("export.copied");
                });
    }

    public static String title(Document<?> document) {
        return document.file().isPresent() ? FilePicker.baseName(document.name()) : document.name();
    }

    /** The document's run as it is now, for any thread. */
    public static <S> Film film(Document<S> document) {
        DocumentModel<S> model = document.model();
        return Film.of(
                new FrameSampler<>(
                        model.simulation(), document.version(), document.now().frame()),
                model::exported);
    }
}
