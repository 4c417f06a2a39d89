package battleship.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Reads the text files that are packed with the program. */
public final class Resources {
    private Resources() {}

    /** The content of a file, whose name is relative to the package of the given class. */
    public static String read(Class<?> owner, String name) {
        String path = owner.getPackageName().replace('.', '/') + "/" + name;
        // Asking the class instead of its module would first search every module of the JDK, which is slow.
        try (InputStream in = Objects.requireNonNull(owner.getModule().getResourceAsStream(path), path)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
