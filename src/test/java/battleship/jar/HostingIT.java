package battleship.jar;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.hosting.Guest;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class HostingIT {
    @TempDir
    Path folder;

    private Launch host(String... arguments) {
        return Launch.in(
                folder,
                Stream.concat(Stream.of("host", "--bind", "127.0.0.1", "--port", "0"), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    private Launch hostDuel() {
        return host("--size", "3", "--ships", "torpedo-boat=1", "--save", "game.txt");
    }

    @Test
    void anOrdinaryGameLoadsNothingOfTheServer() throws Exception {
        try (Piped game =
                Launch.in(folder, "--vs", "easy").jvmOption("-verbose:class").piped()) {
            game.answer("y", "", "", "auto", "", "a1").finish();
            assertThat(game.out())
                    .contains("battleship.loop.GameLoop", "fires at a1")
                    .doesNotContain("org.apache.sshd", "org.bouncycastle", "org.slf4j", "ServerSocket");
        }
    }

    /** The jar holds only a part of Bouncy Castle, so a class that is missing would show here. */
    @Test
    void eachPostQuantumKeyExchangeLetsAGuestIn() throws Exception {
        try (Piped host = hostDuel().piped()) {
            Guest.Line line = Guest.Line.in(host.await("Host key").out());
            for (String exchange : List.of(
                    "mlkem768x25519-sha256",
                    "mlkem768nistp256-sha256",
                    "mlkem1024nistp384-sha384",
                    "sntrup761x25519-sha512",
                    "sntrup761x25519-sha512@openssh.com")) {
                assertThat(Guest.logsInWith(exchange, line)).as(exchange).isTrue();
            }
        }
    }

    @Test
    void aHostThatIsKilledGoesOnFromItsFile() throws Exception {
        try (Piped host = hostDuel().piped()) {
            host.answer("a1 right", "", "", "c3").await("Host key");
            Guest.onPipes(Guest.Line.in(host.out()))
                    .type("y", "a1 down", "", "", "a1")
                    .await("fires at a1: hit");
        }
        try (Piped host = host("game.txt").piped()) {
            host.answer("c2").await("Host key");
            Guest.onPipes(Guest.Line.in(host.out())).type("y", "b1").await("Play again?");
            assertThat(host.await("Play again?").finish()).isZero();
            assertThat(host.err()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM", "HUP"})
    void aSignalToTheHostGivesTheGuestsTerminalBack(String signal) throws Exception {
        try (Pty host = hostDuel().inTerminal(80, 24)) {
            Guest guest = Guest.inTerminal(Guest.Line.in(host.await("SHA256:").screen()))
                    .agree()
                    .await("Place your");
            host.signal(signal);
            assertThat(guest.exitStatus()).isZero();
            assertThat(guest.raw()).containsSubsequence("\033[?1003l", "\033[?1049l", "has stopped hosting");
        }
    }
}
