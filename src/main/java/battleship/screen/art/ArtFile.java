package battleship.screen.art;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Reads the text files of pictures that lie beside this class. */
final class ArtFile {
    private ArtFile() {}

    static String read(String name) {
        String path = ArtFile.class.getPackageName().replace('.', '/') + "/" + name;
        // Asking the class instead of its module would first search every module of the JDK.
        try (InputStream in = Objects.requireNonNull(ArtFile.class.getModule().getResourceAsStream(path), path)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
