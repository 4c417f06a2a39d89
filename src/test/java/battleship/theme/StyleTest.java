package battleship.theme;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Art;
import battleship.flow.settings.ColourMode;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Side;
import battleship.theme.Style.Colours;
import battleship.theme.Style.Glyphs;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StyleTest {
    @ParameterizedTest
    @CsvSource({
        "TRUE,  PICTURES,   AUTO,      AUTO,     TRUE,  PICTURES",
        "TRUE,  PICTURES,   RICH,      SYMBOLS,  RICH,  SYMBOLS",
        "TRUE,  PICTURES,   NEVER,     AUTO,     NONE,  PICTURES",
        "NONE,  PICTURES,   TRUECOLOR, AUTO,     TRUE,  PICTURES",
        "RICH,  SYMBOLS,    AUTO,      PICTURES, RICH,  PICTURES",
        "BASIC, ASCII,      AUTO,      PICTURES, RICH,  PICTURES",
        "BASIC, ASCII,      AUTO,      SYMBOLS,  BASIC, ASCII",
        "BASIC, ONLY_ASCII, AUTO,      PICTURES, BASIC, ONLY_ASCII",
        "NONE,  PICTURES,   AUTO,      PICTURES, NONE,  PICTURES",
        "RICH,  PICTURES,   BASIC,     PICTURES, BASIC, PICTURES"
    })
    void theSettingsCorrectAGuess(
            Colours guessed, Glyphs guessedGlyphs, ColourMode mode, Art art, Colours colours, Glyphs glyphs) {
        Settings settings =
                Settings.defaults(Language.EN).with(Setting.COLOUR, mode).with(Setting.ART, art);

        assertThat(new Style(guessed, guessedGlyphs).under(settings)).isEqualTo(new Style(colours, glyphs));
    }

    @Test
    void inLineModeLightColoursBringABlackBackground() {
        Style style = new Style(Colours.BASIC, Glyphs.PICTURES);

        assertThat(List.of(Ink.of(Side.ONE), Ink.of(Side.TWO), Ink.GOOD, Ink.ACCENT, Ink.SHIP_TEXT))
                .allMatch(ink -> style.paint("x", ink).startsWith("\033[0;40;"));
        assertThat(style.paint("x", Ink.HIT_TEXT)).isEqualTo("\033[0;1;31mx\033[0m");
    }
}
