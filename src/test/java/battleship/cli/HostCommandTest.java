package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.hosting.Guest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
    void theSameLineWorksAgainUntilTheGameEndsAndIsInNoRecord() throws IOException {
        Program program = new Program(folder);
        Path file = folder.resolve("game.txt");
        Program.Run first = program.run(HOST + Program.DUEL + " --save " + file, "auto;quit;");
        Guest.Line line = Guest.Line.in(first.out());

        assertThat(first.out()).contains(" host --bind 127.0.0.1 --port 0 " + file);
        assertThat(Guest.Line.in(program.run(HOST + file).out())).isEqualTo(line);
        assertThat(file).content().doesNotContain(line.code(), line.code().replace("-", ""));

        program.run("resume " + file, ";;;auto;;;resign;y;");
        assertThat(file).content().contains("resign");
        assertThat(Guest.Line.in(program.run(HOST + file).out()).code()).isNotEqualTo(line.code());
    }

    @ParameterizedTest
    @CsvSource({
        "Example.org:2200, @example.org, example.org:2200",
        "203.0.113.7:2200, @203.0.113.7, 203.0.113.7:2200",
        "[2001:db8::7]:2200, @2001:db8::7, [2001:db8::7]:2200",
        "2001:db8::7, @2001:db8::7, 2001:db8::7",
        "żółw.example, @xn--w-uga1v8h.example, xn--w-uga1v8h.example"
    })
    void anAnnouncedAddressIsOnlyShownAndIsRepeatedOnLeaving(String given, String ending, String repeated) {
        String out = new Program(folder)
                .run(HOST + Program.DUEL + " --announce " + given, "auto;quit;")
                .out();

        assertThat(out.lines().filter(line -> line.startsWith("ssh -p ")))
                .isNotEmpty()
                .allMatch(line -> line.endsWith(ending) && line.startsWith("ssh -p 2200 ") == given.endsWith(":2200"));
        assertThat(out.replace("'", "").replace("\"", "")).contains("--announce " + repeated + " ");
    }

    @Test
    void aDamagedHostKeyIsToldWithTheCommandForTheGuest() throws IOException {
        Program program = new Program(folder);
        String commandLine = HOST + Program.DUEL + " --announce example.org:2200";
        assertThat(program.run(commandLine).out()).doesNotContain("ssh-keygen");
        try (Stream<Path> files = Files.walk(folder)) {
            Files.writeString(
                    files.filter(file -> file.endsWith("host-key")).findAny().orElseThrow(), "nonsense");
        }

        assertThat(program.run(commandLine).out().lines()).contains("ssh-keygen -R \"[example.org]:2200\"");
        assertThat(program.run(commandLine).out()).doesNotContain("ssh-keygen");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --speech"})
    void theHostIsToldOnceHowToGiveANameAndIsAskedNothing(String mode) {
        String out = new Program(folder)
                .run(HOST + Program.DUEL + mode, "auto;name Zoe;;quit;")
                .prose();

        assertThat(out)
                .containsOnlyOnce("To give your name")
                .contains("Your friend will see you as Zoe.", "Waiting for Player 2");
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
        "--announce example.org:0, optional port",
        "--announce example.org:65536, optional port",
        "--announce ssh://example.org, optional port",
        "--announce a;b, optional port",
        "--announce 1.2.3.256, optional port",
        "--announce 1:2:3, optional port",
        "--size 5 game.txt, its own rules",
        "--vs easy, --vs"
    })
    void aWrongOptionIsExplained(String options, String mention) {
        Program.Run run = new Program(folder).run(HOST + options);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(mention);
    }
}
