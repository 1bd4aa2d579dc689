package org.ashlife.ui.session;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.ashlife.base.Content;
import org.ashlife.base.Refusal;
import org.ashlife.base.Source;
import org.ashlife.ui.document.BackingFile;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.document.Draft;
import org.ashlife.ui.services.FilePicker;
import org.ashlife.world.WorldKind;
import org.ashlife.world.timeline.Frame;
import org.ashlife.world.timeline.Run;

/**
 * A document's unsaved run, as a zip: {@code recovery.properties} with the format's version, the kind of world, the
 * name and the file, then each edited frame as {@code TICK.EXTENSION} in a format that loses nothing.
 */
record RecoveryFile<S>(WorldKind<S> kind, Run<S> run, String name, Optional<BackingFile> file) implements Content {
    private static final String HEADER = "recovery.properties";
    private static final String VERSION = "1";

    static <S> RecoveryFile<S> of(Document<S> document) {
        return new RecoveryFile<>(document.model().kind(), document.version(), document.name(), document.file());
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        var header = new Properties();
        header.putAll(Map.of("version", VERSION, "genre", kind.key(), "name", name));
        file.ifPresent(own -> {
            header.setProperty("file", own.path().toString());
            header.setProperty("stamp", own.stamp());
            header.setProperty("whole", Boolean.toString(own.whole()));
            header.setProperty("cells", own.cells());
        });
        try (var zip = new ZipOutputStream(CloseShieldOutputStream.wrap(out))) {
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(new ZipEntry(HEADER));
            header.store(zip, "Ashlife");
            for (Frame<S> edit : run.edits()) {
                String extension = kind.lossless(edit.world());
                zip.putNextEntry(new ZipEntry(edit.tick() + "." + extension));
                kind.content(run.startingAt(edit), extension).writeTo(zip);
            }
        }
    }

    static Document<?> read(Path file, Opener opener) {
        try (var zip = new ZipInputStream(Files.newInputStream(file))) {
            var header = new Properties();
            if (zip.getNextEntry() != null) {
                header.load(zip);
            }
            DocumentType type = opener.types().stream()
                    .filter(known -> known.kind().key().equals(header.getProperty("genre"))
                            && VERSION.equals(header.getProperty("version")))
                    .findFirst()
                    .orElseThrow(() -> Refusal.of("recovery.unknown").in(file));
            zip.getNextEntry();
            Document<?> document = opener.document(
                    withEdits(Source.read(file.toString(), zip, warning -> {}, type::restore), zip, file),
                    header.getProperty("name", ""));
            if (!header.getProperty("file", "").isEmpty()) {
                document.setFile(BackingFile.look(Path.of(header.getProperty("file")))
                        .with(header.getProperty("stamp", ""), !"false".equals(header.getProperty("whole")))
                        .withCells(header.getProperty("cells", "")));
            }
            document.markUnsaved();
            return document;
        } catch (IOException failure) {
            throw Refusal.from(failure).in(file);
        }
    }

    private static <S> Draft<S> withEdits(Draft<S> start, ZipInputStream zip, Path file) throws IOException {
        Run<S> run = start.run();
        for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
            long tick = Long.parseLong(FilePicker.baseName(entry.getName()));
            S world = Source.read(
                    file.toString(), zip, warning -> {}, start.model().kind()::read);
            run = run.with(new Frame<>(tick, world));
        }
        return new Draft<>(start.model(), run, true);
    }
}
