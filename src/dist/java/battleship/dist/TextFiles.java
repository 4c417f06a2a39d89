package battleship.dist;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** Writes a package's documents. */
final class TextFiles {
    private static final int EXTRA_FLAGS = 8;
    private static final byte BEST_COMPRESSION_FLAG = 2;

    private TextFiles() {}

    /** A name that ends in {@code .gz} is compressed as by {@code gzip -9n}, which Debian asks for. */
    static void write(Path file, String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        Files.createDirectories(file.getParent());
        Files.write(file, file.toString().endsWith(".gz") ? compress(bytes) : bytes);
    }

    private static byte[] compress(byte[] bytes) throws IOException {
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(compressed) {
            {
                def.setLevel(Deflater.BEST_COMPRESSION);
            }
        }) {
            out.write(bytes);
        }
        byte[] file = compressed.toByteArray();
        // Java does not record the compression level in the header.
        file[EXTRA_FLAGS] = BEST_COMPRESSION_FLAG;
        return file;
    }
}
