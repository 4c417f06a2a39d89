package battleship.game;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
}
