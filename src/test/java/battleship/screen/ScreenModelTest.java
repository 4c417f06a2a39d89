package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Command;
import battleship.flow.Dialogue;
import battleship.flow.Typist;
import battleship.flow.settings.DisplayMode;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Pair;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Size;
import battleship.game.Turns;
import battleship.loop.EffectRunner;
import battleship.loop.GameLoop;
import battleship.loop.ScriptedEvents;
import battleship.plain.LineDevice;
import battleship.plain.LineMode;
import battleship.plain.StreamDevice;
import battleship.record.Autosave;
import battleship.record.GameLibrary;
import battleship.record.format.UnreadableFile;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.screen.board.CellShape;
import battleship.screen.board.Panel;
import battleship.terminal.Input;
import battleship.text.TerminalText;
import battleship.theme.Palette;
import battleship.theme.Style;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ScreenModelTest {
    private static final Rules TWO_SHIPS = Games.rules(25, 25, ShipType.DESTROYER, ShipType.TORPEDO_BOAT);

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Turns.class)
    void bothFrontEndsWriteTheSameRecordForTheSameAnswers(Turns turns) throws IOException {
        Settings settings = Tester.english().with(Setting.OPPONENT, Level.HARD).offering(TWO_SHIPS.with(turns));
        List<String> answers = new ArrayList<>(List.of("maybe", "y", "0", "6x5", "3", "0", "0", "1", "", "1", "1"));
        answers.addAll(List.of(
                "b2", "down", "n", "a1 right", "", "z9 up", "auto", "undo", "auto", "", "menu", "2", "", "hint"));
        answers.addAll(List.of("a1", "a1", "menu", "1", "", "new", "n", "b2", "c3", "d4", "e5", "f1", "resign", "y"));

        Path plain = folder.resolve("plain.txt");
        LineDevice pipe = new StreamDevice(
                new StringReader(String.join("\n", answers)), new PrintWriter(new StringWriter()), false);
        new GameLoop(
                        Dialogue.welcome(Typist.series(settings, 7)),
                        new LineMode(pipe, new ScriptedEvents(), Tester.COLOUR, DisplayMode.LINES),
                        new EffectRunner(Autosave.toFile(plain)))
                .run();
        Path screen = folder.resolve("screen.txt");
        Tester.of(settings, 7, Autosave.toFile(screen), Tester.COLOUR).type(answers.toArray(String[]::new));

        assertThat(screen).content().contains("fire 1 f1", "resign 1").isEqualTo(Files.readString(plain));
    }

    @Test
    void differentHiddenFleetsGiveTheSameScreens() {
        assertThat(screensAfterPlacing("a1 right", "x25 right", "a1 down", "m13 down"))
                .isEqualTo(screensAfterPlacing("a1 down", "f6 down", "a1 right", "y1 down"));
    }

    /** Every screen that the other player may see, from the hand-over on. */
    private static List<String> screensAfterPlacing(String... places) {
        Tester tester = Tester.of(Tester.english().offering(TWO_SHIPS)).startWithDefaults();
        List<String> screens = new ArrayList<>();
        screens.add(tester.type(places[0], "", places[1], "", "").painted());
        screens.add(tester.pressEnter().painted());
        screens.add(tester.type(places[2], "", places[3], "", "").painted());
        for (String answer : List.of("a1", "a1", "heat", "hint", "k9", "menu", "2", "1")) {
            screens.add(tester.type(answer).painted());
        }
        screens.add(tester.pressEnter().pressEnter().painted());
        return screens;
    }

    @Test
    void aWindowTooSmallSaysSoAndLosesNothing() {
        Tester tester = Tester.inSmallBattle(new Size(5, 5), Turns.ALTERNATE).send(new Input.Text("b"));
        String before = tester.screen();
        assertThat(tester.resize(40, 10).type("2").screen()).contains("too small");
        assertThat(tester.resize(5, 2).screen()).hasLineCount(2);
        assertThat(tester.resize(80, 24).screen()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({"60, 20, 2, 1", "80, 24, 3, 1", "120, 30, 5, 2", "160, 44, 7, 3", "200, 60, 9, 5"})
    void bothOceansOfTenAreWholeAndGrowWithTheWindow(int columns, int rows, int width, int height) {
        Tester tester = Tester.inSmallBattle(new Size(10, 10), Turns.ALTERNATE).resize(columns, rows);
        assertThat(tester.frame().grids()).hasSize(2).allSatisfy(grid -> {
            assertThat(grid.shape()).isEqualTo(new CellShape(width, height));
            assertThat(grid.isWhole()).isTrue();
        });
    }

    @Test
    void wideAndLongNamesLeaveEveryFrameInItsPlace() {
        Settings settings =
                Tester.english().withName(Side.ONE, "山".repeat(40)).withName(Side.TWO, "Zoe\u0301🚢".repeat(8));
        Tester tester =
                Tester.of(settings).startWithDefaults().keepTwoRandomFleets().type("a1", "b2");
        assertThat(tester.settle().screen().lines()).allMatch(row -> TerminalText.width(row) <= 80);
        assertThat(tester.screen().lines().skip(2).limit(11))
                .containsExactlyElementsOf(Tester.of(Tester.english())
                        .startWithDefaults()
                        .keepTwoRandomFleets()
                        .fire("a1", "b2")
                        .settle()
                        .screen()
                        .lines()
                        .skip(2)
                        .limit(11)
                        .toList());
    }

    @Test
    void touchingWrecksKeepTheirOutlinesInAsciiWithoutColour() {
        Settings settings = Tester.english()
                .offering(Games.rules(10, 10, ShipType.DESTROYER, ShipType.TORPEDO_BOAT, ShipType.PATROL_BOAT)
                        .with(Turns.AGAIN));
        Tester tester = Tester.of(settings, 1, Autosave.off(), new Style(Style.Colours.NONE, Style.Glyphs.ONLY_ASCII))
                .startWithDefaults()
                .keepFleets("a1 right, a2 right, j1", "a1 right, d1 right, j9")
                .fire("a1", "b1", "c1", "d1", "e1", "j1");
        assertThat(tester.settle().screen()).contains("<#######><####>");
    }

    @ParameterizedTest
    @CsvSource({"25, 25, 60, 20", "25, 25, 80, 24", "20, 20, 80, 24", "25, 4, 80, 24", "4, 25, 80, 24", "18, 12, 60, 20"
    })
    void theEndingShowsBothFleetsOnAnyOcean(int width, int height, int columns, int rows) {
        Tester tester = Tester.inSmallBattle(new Size(width, height), Turns.ALTERNATE)
                .resize(columns, rows)
                .resign()
                .pressEnter();
        assertThat(tester.screen()).containsPattern("Player 1.*(afloat|2/2)").containsPattern("Player 2.*(afloat|2/2)");
        Canvas canvas = tester.frame().canvas();
        for (Area half :
                List.of(tester.grid(Side.ONE).cells(), tester.grid(Side.TWO).cells())) {
            assertThat(ScreenFuzzTest.showsShip(canvas, half)).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"80, 24", "100, 30", "60, 20"})
    void aFriendAlwaysHearsOfAHint(int columns, int rows) {
        Tester tester = Tester.inSmallBattle(new Size(10, 10), Turns.ALTERNATE)
                .resize(columns, rows)
                .type("hint")
                .fire("j1");
        assertThat(tester.settle().screen()).containsPattern("Player 1 +took a hint");
    }

    @Test
    void aLongQuestionWraps() {
        Tester tester = Tester.of(Tester.english().withName(Side.TWO, "Maximilienne-Alexandrine de la Tour"))
                .resize(60, 20)
                .startWithDefaults()
                .keepRandomFleet();
        assertThat(tester.screen()).contains("press Enter.");
    }

    @Test
    void aResumedGameOpensOnTheLastShots() throws UnreadableFile {
        Path file = folder.resolve("game.txt");
        Settings settings = Tester.english().offering(TWO_SHIPS);
        Tester.of(settings, 1, Autosave.toFile(file), Tester.COLOUR)
                .startWithDefaults()
                .keepTwoRandomFleets()
                .type("x24", "w23");
        Tester resumed = new Tester(
                Dialogue.resume(Typist.series(settings, 1), new GameLibrary(null).resume(file, Autosave.off())),
                Autosave.off(),
                Tester.COLOUR);
        assertThat(resumed.coloursAt(Side.TWO, "x24")).contains(Palette.of(Side.ONE));
    }

    @ParameterizedTest
    @EnumSource(Style.Colours.class)
    void asciiHoldsOnEveryPageAndInEveryFrame(Style.Colours colours) {
        Tester tester = Tester.of(
                Settings.defaults(Language.EN).offering(Games.rules(6, 6, ShipType.TORPEDO_BOAT)),
                1,
                Autosave.off(),
                new Style(colours, Style.Glyphs.ONLY_ASCII));
        tester.startWithDefaults()
                .keepFleets("a1 right", "b2 down")
                .type("heat")
                .fire("b2", "f6", "b3")
                .settle()
                .pressEnter()
                .type("replay", "summary");
        assertThat(tester.takeOutput()).contains("Play again").matches("\\p{ASCII}*");
    }

    @ParameterizedTest
    @CsvSource({"25, 25, 80, 24", "20, 20, 80, 24", "14, 9, 80, 24", "20, 20, 160, 44", "25, 5, 60, 20"})
    void nothingMovesBetweenTwoFriendsTurns(int width, int height, int columns, int rows) {
        Tester tester =
                Tester.inSmallBattle(new Size(width, height), Turns.ALTERNATE).resize(columns, rows);
        Pair<Panel> before = Pair.of(side -> tester.grid(side).panel());
        Area menu = tester.frame().controls().named(Command.MENU).orElseThrow().area();
        tester.fire("e5").settle();
        assertThat(Pair.of(side -> tester.grid(side).panel())).isEqualTo(before);
        assertThat(tester.frame().controls().named(Command.MENU).orElseThrow().area())
                .isEqualTo(menu);
    }
}
