package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Setting;
import battleship.terminal.Input.Key;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StyleOptionsTest {
    private static final String TRUE_COLOUR = "48;2;";
    private static final String WRECK_IN_SYMBOLS = "/######\\";

    private final Tester tester = Tester.of(Tester.english()).type("options");

    @Test
    void aHighlightedDepthIsTriedButNotChosen() {
        tester.type("colours").takeOutput();

        assertThat(tester.send(Key.DOWN, Key.DOWN, Key.DOWN, Key.DOWN).takeOutput())
                .contains(TRUE_COLOUR);
        assertThat(tester.send(Key.ESCAPE).takeOutput()).contains("48;5;").doesNotContain(TRUE_COLOUR);
        assertThat(tester.scene().settings().remembered()).doesNotContainKey(Setting.COLOUR.key());
    }

    @Test
    void leavingColourPaintsOverTheWholeBackdrop() {
        tester.type("colours").takeOutput();

        assertThat(tester.send(Key.DOWN).takeOutput()).contains(" ".repeat(80)).doesNotContain("48;5;");
    }

    @Test
    void theSampleFollowsTheHighlight() {
        assertThat(tester.type("drawing").screen()).containsPattern("[▁-▟]").doesNotContain(WRECK_IN_SYMBOLS);
        assertThat(tester.send(Key.DOWN, Key.DOWN).screen())
                .contains(WRECK_IN_SYMBOLS)
                .doesNotContainPattern("[▁-▟]");
    }

    @Test
    void aChoiceIsRememberedAsTheCommandLineSpellsIt() {
        assertThat(tester.type("colours", "3", "drawing", "3")
                        .scene()
                        .settings()
                        .remembered())
                .containsEntry(Setting.COLOUR.key(), "8")
                .containsEntry(Setting.ART.key(), "symbols");
    }

    @ParameterizedTest
    @CsvSource({"80, 24, false", "120, 30, true"})
    void theSampleNeverTakesThePlaceOfAnOption(int columns, int rows, boolean hasSample) {
        tester.resize(columns, rows).send(Key.UP, Key.UP, Key.UP, Key.UP, Key.UP, Key.UP, Key.UP);

        assertThat(tester.screen()).contains("► 12  Colours", "Super-instinct", "Forget my choices");
        assertThat(tester.screen().matches("(?s).*[▁-▟].*")).isEqualTo(hasSample);
    }
}
