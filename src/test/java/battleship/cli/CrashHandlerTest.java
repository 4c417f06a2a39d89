package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrashHandlerTest {
    @TempDir
    Path folder;

    /** Plays the game, while another thread fails as soon as the game has installed its handler. */
    static final class FailingThread {
        private static final List<long[]> HELD = new ArrayList<>();

        public static void main(String[] args) {
            new Thread(() -> {
                        while (Thread.getDefaultUncaughtExceptionHandler() == null) {
                            LockSupport.parkNanos(1_000_000);
                        }
                        while (args[0].equals("OutOfMemoryError")) {
                            HELD.add(new long[1000]);
                        }
                        throw new IllegalStateException("first line\nsecond line");
                    })
                    .start();
            Battleship.main(new String[] {"--lang", "en", "--no-save"});
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"IllegalStateException", "OutOfMemoryError"})
    void aFailureOnAnyThreadEndsTheProgramWithOneLine(String failure) throws Exception {
        Path errors = folder.resolve("errors");
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx32m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        FailingThread.class.getName(),
                        failure)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(errors.toFile());
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        builder.environment().put("XDG_DATA_HOME", folder.toString());
        Process game = builder.start();
        try {
            assertThat(game.waitFor()).isEqualTo(70);
            assertThat(Files.readAllLines(errors)).singleElement().asString().contains("internal error", failure);
        } finally {
            game.destroyForcibly();
        }
    }
}
