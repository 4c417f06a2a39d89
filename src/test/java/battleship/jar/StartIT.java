package battleship.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The start is too noisy to time in a test, so this checks that its slowest classes are not loaded. */
@DisabledOnOs(OS.WINDOWS)
class StartIT {
    @TempDir
    Path folder;

    @Test
    void theFirstTwoScreensLoadNothingSlowThatTheyDoNotNeed() throws Exception {
        Launch launch = Launch.in(folder, "--lang", "en");
        Path log = folder.resolve("classes.log");
        try (Pty game = launch.jvmOption("-Xlog:class+load:file=" + log).inTerminal(80, 24)) {
            game.await("(y/n)").answer("y").await("Width");
            assertThat(Files.readString(log))
                    .contains(".SizePage ")
                    .doesNotContain("java.lang.runtime.ObjectMethods ", "java.text.Normalizer ", ".Habit ", ".Packer ");
        }
    }
}
