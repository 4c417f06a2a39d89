package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.hosting.Guest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostCommandTest {
    private static final String HOST = "host --bind 127.0.0.1 --port 0 ";

    @TempDir
    Path folder;

    @Test
    void theCodeIsNewForEachHostingWhateverTheSeed() {
        String commandLine = HOST + Program.DUEL + " --seed 1 --no-save";
        assertThat(Guest.Line.in(new Program(folder).run(commandLine).out()).code())
                .isNotEqualTo(Guest.Line.in(new Program(folder).run(commandLine).out())
                        .code());
    }

    @Test
    void thereIsNoWelcomeButTheSizeAndTheSetAreAsked() {
        Program.Run run = new Program(folder).run(HOST + "--lang fr", ";;quit;");
        assertThat(run.status()).isZero();
        assertThat(run.prose())
                .containsSubsequence("Quelle taille", "Quel set", "ssh -p", "SHA256:", "Placez votre")
                .doesNotContain("Voulez-vous jouer");
    }

    @Test
    void aGameFromOneKeyboardIsHostedByItsNumberAndResumedAfterwards() {
        Program program = new Program(folder);
        program.run(Program.DUEL, Program.PLACED + "c3;c3;");
        assertThat(program.run(HOST + "1", "a1;").prose())
                .containsSubsequence("ssh -p", "a1: hit", "Waiting for Player 2", "battleship.jar host ");
        assertThat(program.run("resume").prose()).contains("Player 2, your shot");
    }

    @Test
    void aGameAgainstTheComputerCannotBeHosted() {
        Program program = new Program(folder);
        program.run(Program.DUEL + " --vs easy", "y;auto;");
        Program.Run run = program.run(HOST + "1");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("against the computer");
    }

    @Test
    void aPortThatIsTakenIsNamed() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Program.Run run = new Program(folder).run("host --bind 127.0.0.1 --port " + taken.getLocalPort());
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.err()).contains("Port " + taken.getLocalPort() + " cannot be opened", "--port 0");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--port 65536, 65535",
        "--bind my-laptop, IP address",
        "--bind 127.0.0.256, IP address",
        "--bind [x, IP address",
        "--size 5 game.txt, its own rules",
        "--vs easy, --vs"
    })
    void aWrongOptionIsExplained(String options, String mention) {
        Program.Run run = new Program(folder).run(HOST + options);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(mention);
    }
}
