package org.ashlife.homework.classes;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.function.IOSupplier;
import org.ashlife.base.Archive;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Refusal;

/** Reads zips where they are. Nothing is written to the disk, so an entry's name can do no harm. */
final class Zips {

    private static final int MOST_BYTES = 128 << 20;
    private static final int DEEPEST = 3;

    private final List<Handed> files = new ArrayList<>();
    private long room = MOST_BYTES;

    private Zips() {}

    static Handed entry(ZipFile zip, ZipEntry entry) {
        return entry("", entry, () -> zip.getInputStream(entry));
    }

    private static Handed entry(String folder, ZipEntry entry, IOSupplier<InputStream> stream) {
        return new Handed(folder + pathOf(entry), entry.getSize(), entry.getTime(), () -> {
            try (InputStream bytes = stream.get()) {
                return FileRole.isZip(entry.getName()) ? stream.get() : checked(bytes, entry);
            } catch (ZipException | EOFException damage) {
                throw Refusal.of("grade.damagedZip");
            }
        });
    }

    /** The JDK would hand over a damaged entry as if it were whole. */
    private static InputStream checked(InputStream stream, ZipEntry entry) throws IOException {
        var summing = new CheckedInputStream(stream, new CRC32());
        byte[] bytes = summing.readNBytes(Handed.LIMIT + 1);
        if (bytes.length <= Handed.LIMIT && summing.getChecksum().getValue() != entry.getCrc()) {
            throw new ZipException();
        }
        return new ByteArrayInputStream(bytes);
    }

    /** One student's files, with each zip held in memory and replaced by its entries. */
    static List<Handed> opened(List<Handed> handed) {
        var zips = new Zips();
        handed.forEach(file -> zips.add(file, 0));
        return zips.files;
    }

    private void add(Handed file, int depth) {
        if (!FileRole.isZip(file.path()) || file.size() <= 0) {
            files.add(file);
            return;
        }
        try (InputStream stream = file.bytes().get()) {
            // It lies in memory, so there is nothing to close.
            var zip = org.apache.commons.compress.archivers.zip.ZipFile.builder()
                    .setSeekableByteChannel(new SeekableInMemoryByteChannel(spend(stream)))
                    .setCharset(Archive.WINDOWS_NAMES)
                    .get();
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                Cancellation.check();
                room -= FileRole.isZip(entry.getName()) ? 0 : Math.max(0, entry.getSize());
                if (room < 0 || depth == DEEPEST || files.size() > Student.MOST_FILES) {
                    throw tooMuch();
                }
                Handed inner = entry(file.path() + "/", entry, () -> zip.getInputStream(entry))
                        .ownedAs(file.own() + "/" + pathOf(entry));
                if (!entry.isDirectory() && !FileRole.isClutter(inner.path())) {
                    add(inner, depth + 1);
                }
            }
        } catch (FileSystemException | Refusal failure) {
            files.add(Handed.refused(file.path(), Refusal.from(failure)));
        } catch (IOException | IllegalArgumentException damage) {
            files.add(Handed.refused(file.path(), Refusal.of("grade.damagedZip")));
        }
    }

    private byte[] spend(InputStream zip) throws IOException {
        byte[] bytes = zip.readNBytes((int) Math.max(0, room) + 1);
        room -= bytes.length;
        if (room < 0) {
            throw tooMuch();
        }
        return bytes;
    }

    private static Refusal tooMuch() {
        return Refusal.of("limit.submission", Student.MOST_FILES, MOST_BYTES >> 20, DEEPEST);
    }

    private static String pathOf(ZipEntry entry) {
        return entry.getName().replace('\\', '/').replaceFirst("^(\\.{0,2}/)+", "");
    }
}
