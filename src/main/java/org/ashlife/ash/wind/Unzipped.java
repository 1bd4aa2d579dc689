package org.ashlife.ash.wind;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.ashlife.base.Archive;
import org.ashlife.base.Cancellation;
import org.ashlife.base.Limits;
import org.ashlife.base.Refusal;

/** Temporary copies of the NetCDF files in zips, as Copernicus sends them. The library must be able to seek in them. */
final class Unzipped implements AutoCloseable {
    private final List<Path> copies = new ArrayList<>();
    private long bytes;

    List<Path> from(Path file) {
        int before = copies.size();
        try (ZipFile zip = Archive.open(file)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().matches("(?i)(.*/)?[^./][^/]*\\.nc4?")) {
                    copy(zip, entry);
                }
            }
        } catch (IOException failure) {
            Cancellation.check();
            throw Refusal.from(failure).in(file);
        }
        if (copies.size() == before) {
            throw Refusal.of("netcdf.notInZip").in(file);
        }
        return List.copyOf(copies.subList(before, copies.size()));
    }

    private void copy(ZipFile zip, ZipEntry entry) throws IOException {
        Path copy = Files.createTempFile("ashlife-winds", ".nc");
        copies.add(copy);
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = zip.getInputStream(entry);
                OutputStream out = Files.newOutputStream(copy)) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                Cancellation.check();
                bytes += count;
                if (bytes > Limits.FILE_BYTES) {
                    throw Refusal.of("limit.file").in(zip.getName());
                }
                out.write(buffer, 0, count);
            }
        }
    }

    @Override
    public void close() {
        for (Path copy : copies) {
            // Windows keeps a file while any of it is mapped into memory.
            if (!copy.toFile().delete()) {
                copy.toFile().deleteOnExit();
            }
        }
    }
}
