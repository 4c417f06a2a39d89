package battleship.screen;

import battleship.flow.GamesFolder;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.BestOf;
import battleship.game.Level;
import battleship.game.Preset;
import battleship.game.Size;
import battleship.game.Turns;
import battleship.record.Autosave;
import battleship.terminal.Input;
import battleship.theme.Style;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each phase at 80x24 against its stored picture. */
class GoldenScreensTest {
    private static final String[] FIRST_FLEET = {
        "a1 right", "", "a3 down", "", "c3 right", "", "h5 down", "", "e9 right", ""
    };
    private static final String[] SECOND_FLEET = {
        "j1 down", "", "b2 right", "", "b5 down", "", "e7 right", "", "a10 right", ""
    };

    private static void assertGolden(String name, Tester tester) throws IOException {
        Golden.assertStored(name, tester.settle().screen());
    }

    private static Tester inBattle(Tester tester) {
        return tester.startWithDefaults()
                .type(FIRST_FLEET)
                .pressEnter()
                .pressEnter()
                .type(SECOND_FLEET)
                .pressEnter();
    }

    @Test
    void settingUp() throws IOException {
        Tester tester = Tester.of(Tester.english());
        assertGolden("welcome", tester);
        assertGolden("options", tester.type("options"));
        assertGolden("size", tester.pressEnter().type("y"));
        assertGolden("set", tester.pressEnter());
        assertGolden("placement", tester.pressEnter().place("a1 right"));
        assertGolden("preview", tester.type("a3 down"));
        assertGolden("fleet-ready", tester.pressEnter().place("c3 right", "h5 down", "e9 right"));
        assertGolden("hand-over", tester.pressEnter());
    }

    @Test
    void fighting() throws IOException {
        Tester tester = inBattle(Tester.of(Tester.english()));
        assertGolden("battle", tester.fire("a10", "e5", "b10", "a1", "f4", "b1"));
        assertGolden("menu", tester.type("menu"));
        assertGolden("enemy-destruction", tester.type("2"));
        assertGolden("look-away", tester.type("1"));
        assertGolden("my-ships", tester.pressEnter());
        assertGolden("help", tester.pressEnter().type("help"));
        assertGolden("resign", tester.type("resign"));
        assertGolden("winner", tester.agree());
        assertGolden("ending", tester.send(Input.Key.ENTER));
    }

    @Test
    void lookingBack() throws IOException {
        Tester tester =
                Tester.inSmallBattle(new Size(4, 4), Turns.ALTERNATE).fire("b2", "d1", "a4", "c3", "b3", "a2", "d4");
        assertGolden("advice", tester.type("replay"));
        assertGolden("mistake", tester.type("mistake", "a1"));
        assertGolden("mistake-solved", tester.type("best"));
        assertGolden("replay", tester.type("back", "3"));
        assertGolden("review", tester.type("summary"));
    }

    @Test
    void theHistory(@TempDir Path folder) throws IOException {
        GamesFolder games = new GamesFolder(folder)
                .won("Ann", "Bob")
                .lostTo(Level.HARD, "Ann")
                .won("Bob", "Ann")
                .won("Bob", "Ann")
                .unfinished("Ann", "Bob")
                .withFile("notes.txt", "Milk");
        Tester tester = new Tester(games.welcome(Tester.english()), games.runner(), Tester.COLOUR);

        assertGolden("saved-games", tester.type("history"));
        assertGolden("records", tester.type("records"));
        assertGolden("player-page", tester.type("1"));
        assertGolden("saved-game", tester.pressEnter().pressEnter().type("5"));
        assertGolden("winner-with-history", tester.pressEnter().fire("a1", "c3", "b1"));
    }

    @Test
    void theRivalsRemarkFitsASmallWindowAndCoversNoFleet() throws IOException {
        Settings polish = Settings.defaults(Language.PL)
                .with(Setting.OPPONENT, Level.RIVAL)
                .with(Setting.MATCH, BestOf.THREE);
        Tester tester = Tester.of(polish).startWithDefaults().keepRandomFleet().type("resign", "t");

        assertGolden("rival-ending", tester);
        assertGolden("rival-ending-closed", tester.pressEnter());
    }

    @Test
    void inFrenchWithoutColourOrSymbols() throws IOException {
        Settings french = Settings.defaults(Language.FR);
        Tester tester = Tester.of(french, 1, Autosave.off(), new Style(Style.Colours.NONE, Style.Glyphs.ONLY_ASCII));
        assertGolden("battle-french-ascii", inBattle(tester).fire("a10", "e5", "b10", "a1"));
    }

    @Test
    void aSalvoOnTheLargestOceanInPolish() throws IOException {
        Settings polish = Settings.defaults(Language.PL).with(Setting.RULES, Preset.SALVO);
        Tester tester = inBattle(Tester.of(polish.offering(polish.rules().with(new Size(25, 25)))));
        assertGolden("salvo-25x25-polish", tester.fire("a10 b10 j1 y25 m13", "a1 b1 b2 c2 d2", "w20 x21"));
    }
}
