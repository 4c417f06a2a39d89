package battleship.screen;

import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import battleship.game.Rules;
import battleship.game.ShipSet;
import battleship.game.Size;
import battleship.game.Spacing;
import battleship.game.Turns;
import battleship.record.Autosave;
import battleship.screen.art.Canvas;
import battleship.terminal.Input;
import battleship.theme.Style;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Screens with their colours and pixel art: the characters, a letter for the ink of each, and what each letter sends. */
class GoldenPicturesTest {
    private static final String FIRST_FLEET = "a1 right, a2 right, c4 down, h5 down, e9 right";
    private static final String SECOND_FLEET = "j1 down, b2 right, b5 down, e7 right, a10 right";
    private static final String[] SHOTS = {"a10", "e5", "b10", "e9", "f4", "f9", "c2", "b1", "h8", "j10"};

    private static Tester tester(Style.Colours colours, Size size) {
        Rules rules = new Rules(size, ShipSet.CLASSIC, Spacing.TOUCH, Turns.ALTERNATE);
        return Tester.of(
                Settings.defaults(Language.EN).offering(rules),
                1,
                Autosave.off(),
                new Style(colours, Style.Glyphs.PICTURES));
    }

    private static void assertGolden(String name, Style.Colours colours, Tester tester) throws IOException {
        Canvas canvas = tester.frame().canvas();
        Map<String, Character> letters = new LinkedHashMap<>();
        StringBuilder picture = new StringBuilder(tester.screen());
        for (int y = 0; y < canvas.area().height(); y++) {
            for (int x = 0; x < canvas.area().width(); x++) {
                StringBuilder sent = new StringBuilder();
                new Style(colours, Style.Glyphs.PICTURES).change(null, canvas.ink(x, y), sent);
                picture.append(letters.computeIfAbsent(sent.toString(), ink -> letter(letters.size())));
            }
            picture.append('\n');
        }
        letters.forEach((sent, letter) -> picture.append((letter + " " + sent.replace("\033", "")).strip() + "\n"));
        Golden.assertStored("pictures/" + name, picture.toString());
    }

    /** The printable characters of ASCII, and then accented letters. */
    private static char letter(int index) {
        return (char) (index <= '~' - '!' ? '!' + index : 'Ā' + index);
    }

    @Test
    void aWholeGameInPixelArt() throws IOException {
        Style.Colours colours = Style.Colours.TRUE;
        Tester tester = tester(colours, new Size(10, 10)).resize(120, 30);
        assertGolden("welcome", colours, tester);
        assertGolden("size", colours, tester.agree());
        assertGolden("set", colours, tester.pressEnter());
        assertGolden("placement", colours, tester.pressEnter().place("a1 right", "a3 down"));
        tester.type("reset").keepFleets(FIRST_FLEET, SECOND_FLEET).fire(SHOTS).settle();
        assertGolden("heat-map", colours, tester.type("heat"));
        assertGolden("my-ships", colours, tester.type("heat").showOwnFleet());
        assertGolden("enemy-destruction", colours, tester.backToBattle().type("menu", "2"));
        assertGolden(
                "sinking",
                colours,
                tester.fire("back", "b2", "a5", "d2", "a6", "e2").waitUntil(500));
        assertGolden("winner", colours, tester.settle().resign().waitUntil(1000));
        assertGolden("ending", colours, tester.settle().pressEnter());
        assertGolden("replay", colours, tester.type("replay", "7"));
    }

    @ParameterizedTest
    @EnumSource(Style.Colours.class)
    void aBattleOnACustomOceanAtEachDepthOfColour(Style.Colours colours) throws IOException {
        Tester tester = tester(colours, new Size(14, 10)).resize(120, 30).startWithDefaults();
        tester.keepFleets(FIRST_FLEET, SECOND_FLEET).fire(SHOTS).settle().send(Input.Key.UP);
        assertGolden("battle-" + colours.name().toLowerCase(Locale.ROOT), colours, tester);
    }
}
