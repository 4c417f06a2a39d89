package battleship.game;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerTest {
    @ParameterizedTest
    @ValueSource(strings = {"Zoé", "Żaneta Łoś", "船長", "#1", "🚢", ""})
    void aNameMayBeInAnyScript(String name) {
        assertThat(Player.human(name).name()).isEqualTo(name);
    }

    @Test
    void aNameIsOneLineWithSingleSpaces() {
        assertThat(Player.human(" Red\r\n\tfleet\u00A0\u2028two ").name()).isEqualTo("Red fleet two");
    }

    @Test
    void aNameCannotDriveATerminal() {
        assertThat(Player.human("\u001B[2JRed\u0007\u009B\u202E\uD800").name()).isEqualTo("[2JRed");
    }

    @Test
    void aLongNameIsCutBetweenCharacters() {
        assertThat(Player.human("🚢".repeat(100)).name()).isEqualTo("🚢".repeat(Player.MAX_NAME_LENGTH));
    }

    @ParameterizedTest
    @MethodSource(CharactersTest.COMPOUND)
    void aNameKeepsOrLosesACharacterWhole(String character) {
        assertThat(Player.human("a " + character).name()).isEqualTo("a " + character);
        String almostFull = "a".repeat(Player.MAX_NAME_LENGTH - 1);
        assertThat(Player.human(almostFull + character).name()).isEqualTo(almostFull);
    }

    @Test
    void aNameKeepsItsJoinersButNothingThatReordersALine() {
        assertThat(Player.human("علی\u200Cرضا").name()).isEqualTo("علی\u200Cرضا");
        assertThat(Player.human("a\u061C\u200E\u200F\u202A\u202B\u202C\u202D\u202E\u2066\u2067\u2068\u2069b")
                        .name())
                .isEqualTo("ab");
        assertThat(Player.human("\u200D \u200C").name()).isEmpty();
    }
}
