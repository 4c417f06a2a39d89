package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The stored screens. After a wanted change, run with -Dgolden.update and read the diff. */
final class Golden {
    private static final Path FOLDER = Path.of("src", "test", "resources", "screens");

    private Golden() {}

    static void assertStored(String name, String screen) throws IOException {
        Path file = FOLDER.resolve(name + ".txt");
        if (Boolean.getBoolean("golden.update")) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, screen);
        }
        assertThat(screen).as(name).isEqualToNormalizingNewlines(Files.readString(file));
    }
}
