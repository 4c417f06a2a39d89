package battleship.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuestStyleTest {
    @Test
    void aGuestsTerminalIsGuessedAsAtHomeAndTheirOptionsCorrectIt(@TempDir Path folder) throws IOException {
        try (RunningHost host = new RunningHost(folder)) {
            Guest guest = new Guest(host.line(), shell -> {
                shell.setPtyType("xterm");
                shell.setEnv("XTERM_VERSION", "XTerm(379)");
            });
            assertThat(guest.await("Ann invites you").raw()).contains("48;2;").doesNotContain("48;5;");
            guest.type("options", "5", "4", "6", "3", "6").await("/######").awaitRaw("48;5;");
        }
    }
}
