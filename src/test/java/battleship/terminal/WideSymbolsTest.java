package battleship.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WideSymbolsTest {
    @ParameterizedTest
    @CsvSource({
        "xterm, ja_JP.UTF-8, true",
        "xterm, en_US.UTF-8@cjkwide, true",
        "screen, fr_FR.UTF-8, true",
        "xterm, pl_PL.UTF-8, false"
    })
    void theTerminalIsAskedOnlyWhereWideSymbolsAreLikely(String type, String locale, boolean asked) {
        assertThat(PosixConsole.mayDrawWide(type, Map.of("LANG", locale))).isEqualTo(asked);
    }

    @Test
    void latinLettersLoseTheirAccentsAndOtherScriptsStay() {
        assertThat(Console.NarrowLetters.of("\033[1mŻółć, l’océan, がんばれ 한")).isEqualTo("\033[1mZolc, l'ocean, がんばれ 한");
    }
}
