package battleship.jar;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.hosting.Guest;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The folder that the packages are made from, which {@code mvn -Pdist verify} builds. */
@EnabledOnOs(OS.LINUX)
@EnabledIfSystemProperty(named = "dist.image", matches = ".+")
class PackageIT {
    @TempDir
    Path folder;

    private Launch script(String text) {
        return Launch.in(folder)
                .variable("IMAGE", System.getProperty("dist.image"))
                .inScript(text);
    }

    @Test
    void theRuntimeVerifiesBytecodeAndUsesItsArchive() throws Exception {
        String flags = "\"$IMAGE/runtime/bin/java\" -Xshare:on -XX:+UnlockDiagnosticVMOptions -XX:+PrintFlagsFinal"
                + " -m battleship --version | grep -E 'VerificationRemote|RelocationMode|Battleship'; echo over";
        try (Pty run = script(flags).inTerminal(200, 24)) {
            assertThat(run.await("over").screen())
                    .containsPattern("BytecodeVerificationRemote += true")
                    .containsPattern("ArchiveRelocationMode .*\\{default}")
                    .contains("Battleship ");
        }
    }

    @ParameterizedTest
    @CsvSource({"C, (y/n), false", "fr_XX.UTF-8, (o/n), true", "C.UTF-8, (y/n), true"})
    void itPlaysFromAFolderWithSpacesAndAccents(String locale, String question, boolean pictures) throws Exception {
        String moved = "d=$(printf 'mes jeux \\303\\251t\\303\\251'); cp -R \"$IMAGE\" \"$d\";"
                + " ln -s \"$d/bin/battleship\" link; ./link; rm -rf \"$d\"; echo over";
        try (Pty game =
                script(moved).variable("LC_ALL", "").variable("LANG", locale).inTerminal(80, 24)) {
            assertThat(game.await(question).raw().contains("▄") || game.raw().contains("▀"))
                    .isEqualTo(pictures);
            game.answer("n").await("over");
        }
    }

    @Test
    void optionsMeantForAnotherJavaDoNotStopIt() throws Exception {
        Launch launch = script("exec \"$IMAGE/bin/battleship\"")
                .variable("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC")
                .variable("JDK_JAVA_OPTIONS", "-javaagent:absent.jar")
                .variable("_JAVA_OPTIONS", "-Xmx8m");
        try (Pty game = launch.inTerminal(80, 24)) {
            assertThat(game.await("(y/n)").answer("n").exitStatus()).isZero();
        }
    }

    @Test
    void itLetsAGuestIn() throws Exception {
        String hosting = "exec \"$IMAGE/bin/battleship\" host --bind 127.0.0.1 --port 0 --size 10 --ships classic";
        try (Piped host = script(hosting).piped()) {
            Guest.Line line = Guest.Line.in(host.await("Host key").out());
            for (String exchange : List.of("mlkem768x25519-sha256", "sntrup761x25519-sha512", "curve25519-sha256")) {
                assertThat(Guest.logsInWith(exchange, line)).as(exchange).isTrue();
            }
            Guest.inTerminal(line).await("invites you").close();
        }
    }
}
