package battleship.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InvocationTest {
    private final Properties system = new Properties();

    @Test
    void aJarIsNamedAsItWasTyped() {
        system.setProperty("java.class.path", "../my games/battleship.jar");
        assertThat(Invocation.command(system)).isEqualTo("java -jar '../my games/battleship.jar'");
    }

    @Test
    void aPackageIsNamedByItsLauncher() {
        system.setProperty("java.class.path", "/opt/battleship/lib/battleship.jar");
        system.setProperty("battleship.command", "battleship");
        assertThat(Invocation.command(system, "resume", "3")).isEqualTo("battleship resume 3");
    }

    @Test
    void looseClassesAreNamedAsTheJar() {
        system.setProperty("java.class.path", "classes" + File.pathSeparator + "picocli.jar");
        assertThat(Invocation.command(system)).isEqualTo("java -jar battleship.jar");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Linux      | /home/zoé/game-2.txt | /home/zoé/game-2.txt
            Mac OS X   | my game.txt          | 'my game.txt'
            Linux      | Ann's.txt            | 'Ann'\\''s.txt'
            Linux      | ~$HOME*              | '~$HOME*'
            Linux      | ``                   | ''
            Windows 11 | C:\\Users\\a.txt     | C:\\Users\\a.txt
            Windows 11 | C:\\Ann & Bob\\a.txt | "C:\\Ann & Bob\\a.txt"
            """)
    void anArgumentIsQuotedForTheShell(String platform, String argument, String quoted) {
        system.setProperty("os.name", platform);
        system.setProperty("battleship.command", "battleship");
        assertThat(Invocation.command(system, argument)).isEqualTo("battleship " + quoted);
    }
}
