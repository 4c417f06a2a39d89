package battleship.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

public class CharactersTest {
    /** The name of {@link #compound} for a {@code MethodSource}. */
    public static final String COMPOUND = "battleship.game.CharactersTest#compound";

    /** Characters of several code points: two flags, a skin tone, a family, a keycap and an accent. */
    static List<String> compound() {
        return List.of(
                "🇵🇱",
                "🏴\uDB40\uDC67\uDB40\uDC62\uDB40\uDC73\uDB40\uDC63\uDB40\uDC74\uDB40\uDC7F",
                "👍🏽",
                "👨\u200D👩\u200D👧",
                "1\uFE0F\u20E3",
                "e\u0301");
    }

    @ParameterizedTest
    @MethodSource("compound")
    void severalCodePointsMakeOneCharacter(String character) {
        assertThat(Characters.of("a" + character + character)).containsExactly("a", character, character);
    }
}
