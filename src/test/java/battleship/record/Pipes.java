package battleship.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;

/** Named pipes stand for every file that is not a regular one: opening one blocks, as a device may. */
public final class Pipes {
    private Pipes() {}

    public static Path create(Path path) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("mkfifo", path.toString()).start().waitFor())
                .isZero();
        return path;
    }
}
