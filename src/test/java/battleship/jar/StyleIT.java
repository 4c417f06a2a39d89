package battleship.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the jar draws with, by the locale, the options and the remembered choices. */
@DisabledOnOs(OS.WINDOWS)
class StyleIT {
    private static final String BLOCK = "[▁-▟]";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"LANG, xx_CA.UTF-8", "LC_TIME, xx_CH.utf8", "LC_CTYPE, UTF-8"})
    void aUtf8LocaleThatIsNotInstalledGivesUnicode(String variable, String locale) throws Exception {
        Launch launch = Launch.in(folder).variable("LC_ALL", "").variable("LANG", "C.UTF-8");
        try (Pty game = launch.variable(variable, locale).inTerminal(80, 24)) {
            assertThat(game.await("(y/n)").raw()).containsPattern(BLOCK);
        }
    }

    @Test
    void picturesCanBeAskedForWhereTheGuessIsAsciiInEightColours() throws Exception {
        Launch launch = Launch.in(folder, "--art", "pictures").variable("LC_ALL", "C");
        try (Pty game = launch.variable("TERM", "xterm").inTerminal(80, 24)) {
            assertThat(game.await("(y/n)").raw()).containsPattern(BLOCK).contains("48;5;");
        }
    }

    @ParameterizedTest
    @CsvSource({"--bell, 48;2;", "--color=8, 37;40", "--color=auto, 48;5;", "--color=always, 48;5;"})
    void aRememberedDepthCountsUnlessAnOptionGivesAnother(String option, String sent) throws Exception {
        Files.writeString(
                Files.createDirectories(folder.resolve("config/battleship")).resolve("settings.conf"),
                "color = truecolor\n");
        try (Pty game = Launch.in(folder, option).inTerminal(80, 24)) {
            assertThat(game.await("(y/n)").raw()).contains(sent);
        }
    }
}
