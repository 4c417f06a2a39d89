package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.battle.PlayerMenu.MenuEntry;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.setup.SetChoice;
import battleship.game.Games;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.game.Spacing;
import battleship.game.Turns;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A bad answer gets its reason and the same question again, with nothing lost. */
class BadInputTest {
    private static void assertRefused(Typist players, String line, String reason) {
        List<Object> before = players.state();
        players.type(line);
        assertThat(players.wasRefused()).isTrue();
        assertThat(players.told()).contains(reason);
        assertThat(players.state()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "26", "-3", "5x0", "5x26", "26x5", "5 -3", "99999999999999999999", "4294967306"})
    void sizeOutOfRange(String line) {
        assertRefused(Typist.welcomed(Language.EN).agree(), line, "from 1 to 25");
    }

    @ParameterizedTest
    @ValueSource(strings = {"abc", "12x", "x8", "1x2x3", "2.5", "y"})
    void unreadableSize(String line) {
        assertRefused(Typist.welcomed(Language.EN).agree(), line, "not a size");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "4", "-1", "abc", "n"})
    void noSuchSet(String line) {
        assertRefused(Typist.welcomed(Language.EN).agree().pressEnter(), line, "from 1 to 3");
    }

    @ParameterizedTest
    @CsvSource({"-1, from 0 to 625", "626, from 0 to 625", "two, not a whole number"})
    void badCount(String line, String reason) {
        assertRefused(Typist.welcomed(Language.EN).agree().pressEnter().countShips(2), line, reason);
    }

    @ParameterizedTest
    @CsvSource({
        "10, TOUCH, 0 0 0 0 0 0, The set is empty",
        "4, TOUCH, 1 0 0 0 0 1, The carrier (5 cells) is too long",
        "25, TOUCH, 0 0 0 0 1 625, cover 627 cells",
        "3, APART, 0 0 0 0 0 5, with water between them",
        "6, TOUCH, 0 9 0 0 0 0, do not fit"
    })
    void invalidSetReturnsToTheSetQuestionAndKeepsItsCounts(String size, Spacing spacing, String counts, String why) {
        Typist players = Typist.welcomed(Typist.english(Preset.CLASSIC.rules().with(spacing)));
        players.agree().chooseSize(size).chooseSet(SetChoice.CUSTOM).type(counts.split(" "));
        assertThat(players.question()).isEqualTo("ask.SHIP_SET");
        assertThat(players.told()).contains(why);

        players.chooseSet(SetChoice.CUSTOM);
        for (String count : counts.split(" ")) {
            assertThat(players.asked()).endsWith("[" + count + "]");
            players.pressEnter();
        }
    }

    @Test
    void presetSetThatDoesNotFit() {
        assertRefused(Typist.welcomed(Language.EN).agree().chooseSize("4"), "2", "do not fit");
    }

    @ParameterizedTest
    @CsvSource({
        "e4 right, stick out",
        "a3 left, stick out",
        "e1 up, stick out",
        "f1 left, outside the ocean",
        "a0, outside the ocean",
        "c2 up, overlap your destroyer at a1-c1",
        "a2 right, touch your destroyer at a1-c1",
        "d2 down, touch your destroyer",
        "a4 sideways, “sideways” is not a direction",
        "right, not a place",
        "'', not a place",
        "start, Place all your ships",
        "resign, does nothing here"
    })
    void badPlace(String line, String reason) {
        assertRefused(
                Typist.placing(Typist.english(Typist.SMALL.with(Spacing.APART))).place("a1 right"), line, reason);
    }

    @Test
    void placeThatLeavesNoRoom() {
        Rules corridor = Games.rules(5, 1, ShipType.DESTROYER, ShipType.TORPEDO_BOAT);
        assertRefused(Typist.placing(Typist.english(corridor)), "b1 right", "leaves no room");
    }

    @Test
    void answersThatMeanNothingWhilePlacing() {
        Typist players = Typist.placing(Typist.english(Typist.SMALL));
        assertRefused(players, "undo", "nothing to undo");
        assertRefused(players.type("a1"), "sideways", "not a direction");
        assertRefused(players.type("r"), "maybe", "y for yes");
        assertRefused(players.agree().place("a2 r"), "auto", "placed every ship yourself");
        assertRefused(players, "a3 r", "Press Enter");
        assertRefused(players.type("start"), "y", "Press Enter");
        assertRefused(players, "back", "no way back");
        assertRefused(players.pressEnter(), "back", "no way back");
    }

    @ParameterizedTest
    @CsvSource({
        "'', a letter and a number",
        "b, a letter and a number",
        "7, a letter and a number",
        "bb2, a letter and a number",
        "y, a letter and a number",
        "f1, from a1 to e4",
        "a5, from a1 to e4",
        "a0, from a1 to e4",
        "a4294967297, from a1 to e4",
        "e1, e1 has already been fired at",
        "c3, c3 has already been fired at",
        "a1 a2, exactly 1 shot",
        "fire, exactly 1 shot",
        "undo, nothing to undo",
        "auto, does nothing here"
    })
    void badShot(String line, String reason) {
        assertRefused(Typist.inSmallBattle(Turns.ALTERNATE).fire("e1", "e4", "c3", "e3"), line, reason);
    }

    @ParameterizedTest
    @CsvSource({"a1 z9, outside", "a1 a1, already in this salvo", "a1 a2 a3, exactly 2 shots", "a1 x, a letter"})
    void badCellRefusesItsWholeLineOfASalvo(String line, String reason) {
        assertRefused(Typist.inSmallBattle(Turns.SALVO), line, reason);
    }

    @Test
    void badLineKeepsTheCellsOfEarlierLines() {
        assertRefused(Typist.inSmallBattle(Turns.SALVO).type("a1"), "a1", "already in this salvo");
    }

    @Test
    void answersThatMeanNothingInMenusAndConfirmations() {
        Typist players = Typist.inSmallBattle(Turns.ALTERNATE).type("menu");
        assertRefused(players, "9", "from 1 to 8");
        assertRefused(players, "auto", "does nothing here");
        assertRefused(players.choose(MenuEntry.MY_SHIPS), "y", "Press Enter");
        assertRefused(players.pressEnter(), "a1", "Press Enter");
        assertRefused(players.pressEnter().type("resign"), "maybe", "y for yes");
        assertRefused(players.agree(), "", "y for yes");
        assertRefused(players, "a1", "y for yes");
        assertRefused(players.type("replay"), "what", "a move's number");
        assertRefused(players, "auto", "does nothing here");
    }

    @Test
    void answersThatMeanNothingInTheOptions() {
        Typist players = Typist.welcomed(Language.EN);
        assertRefused(players, "resume", "does nothing here");
        assertRefused(players, "look a1", "no ocean");
        int entries = players.openOptions().scene().prompt().choices().size();
        assertRefused(players, String.valueOf(entries + 1), "from 1 to " + entries);
        assertRefused(players.choose(Setting.OPPONENT), "7", "from 1 to 6");
    }

    @Test
    void lineThatIsTooLong() {
        Typist players = Typist.inSmallBattle(Turns.SALVO).type("a1");
        int before = players.drawing();
        players.press(Intent.Unparsed.TOO_LONG).assertTold("lineTooLong");
        players.press(Intent.Unparsed.NOT_TEXT).assertTold("lineNotText");
        assertThat(players.drawing()).isEqualTo(before);
    }
}
