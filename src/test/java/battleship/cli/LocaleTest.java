package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LocaleTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "fr,          en_US.UTF-8, Bonjour",
        "fr,          C.UTF-8,     Bonjour",
        "de:pl_PL:fr, en_US.UTF-8, Dzień dobry",
        "en_GB:fr,    fr_FR.UTF-8, Hello",
        "de,          fr_FR@euro,  Bonjour",
        "fr,          C,           Hello",
        "fr,          POSIX,       Hello"
    })
    void theLanguageListComesFirstExceptUnderTheCLocale(String list, String locale, String greeting) {
        Program program = new Program(folder).variable("LANGUAGE", list).variable("LANG", locale);
        assertThat(program.run("").out()).contains(greeting);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--names Zo\uFFFD", "--save \uFFFD.txt", "resume \uFFFD.txt", "bench --fleets \uFFFD"})
    void aGarbledArgumentIsRefusedByNamingTheLocale(String commandLine) {
        Program.Run run = new Program(folder).variable("LC_ALL", "POSIX").run(commandLine);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("locale POSIX", "UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "HOME"})
    void aGarbledFolderIsNotPassedOverInSilence(String variable) {
        Program program = new Program(folder).variable("XDG_DATA_HOME", "").variable(variable, folder + "/zo\uFFFD");
        Program.Run run = program.run("games");
        assertThat(run.status()).isZero();
        assertThat(run.err()).contains(variable, "locale C").hasLineCount(1);
    }
}
