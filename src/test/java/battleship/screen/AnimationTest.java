package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.Question;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.flow.settings.Toggle;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Preset;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Size;
import battleship.game.Turns;
import battleship.loop.EventSource;
import battleship.record.Autosave;
import battleship.screen.art.Area;
import battleship.screen.art.BigText;
import battleship.screen.art.Canvas;
import battleship.terminal.Input;
import battleship.text.Translations;
import battleship.theme.Palette;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class AnimationTest {
    private static final Size TEN = new Size(10, 10);
    private static final Settings MOVING = Settings.defaults(Language.EN);
    private static final String FRAME_END = "\033[?2026l";

    private static Tester battle(Turns turns) {
        return Tester.inSmallBattle(MOVING, TEN, turns).resize(160, 44);
    }

    private static Tester againstComputer(Settings settings) {
        return Tester.of(settings.with(Setting.OPPONENT, Level.EASY))
                .startWithDefaults()
                .keepRandomFleet();
    }

    private static String title(Tester tester) {
        return tester.screen().lines().findFirst().orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"j10, 250, 400", "b2, 550, 700", "d4, 1100, 1250"})
    void theResultStaysLitBeforeTheTurnPasses(String cell, int stillShown, int over) {
        Tester tester = battle(Turns.ALTERNATE).fire(cell);
        assertThat(title(tester.waitUntil(stillShown))).contains("Player 1 fires");
        assertThat(title(tester.waitUntil(over))).contains("Player 2 to fire");
    }

    @Test
    void aSalvoLandsShotByShot() {
        Tester tester = Tester.of(MOVING.with(Setting.RULES, Preset.SALVO))
                .startWithDefaults()
                .keepTwoRandomFleets()
                .resize(160, 44)
                .fire("a1 c3 e5 g7 i9");
        assertThat(tester.screen()).contains("c3").doesNotContain("e5");
        assertThat(tester.waitUntil(600).screen()).contains("g7").doesNotContain("i9");
        assertThat(title(tester.waitUntil(1400))).contains("Player 2 to fire");
    }

    @Test
    void theComputersReplyIsABeatOfItsOwn() {
        Tester tester = againstComputer(MOVING).fire("a1");
        assertThat(tester.screen()).contains("Player 1 fires at a1").doesNotContain("Computer fires");
        assertThat(title(tester.waitUntil(700))).contains("Computer fires");
        assertThat(tester.settle().screen()).contains("Player 1 fires at a1", "Computer fires at", "your shot");
    }

    @Test
    void theMoveIsSavedBeforeItIsSeen(@TempDir Path folder) {
        Path file = folder.resolve("game.txt");
        Tester tester = Tester.of(MOVING, 1, Autosave.toFile(file), Tester.COLOUR)
                .startWithDefaults()
                .keepTwoRandomFleets()
                .fire("a1");
        assertThat(title(tester)).contains("Player 1 fires");
        assertThat(file).content().contains("fire 1 a1");
    }

    @Test
    void typingEndsTheAnimationAndCounts() {
        Tester tester = battle(Turns.ALTERNATE).hurried().fire("d4", "e5", "f6");
        assertThat(tester.shots()).isEqualTo(3);
    }

    @Test
    void anEnterOrAnUnaimedClickOnlySkips() {
        Tester tester = battle(Turns.AGAIN).fire("d4").hurried().click(Side.TWO, "d4");
        assertThat(tester.scene().hasProblem()).isFalse();
        assertThat(title(tester)).contains("Player 1 to fire");
        assertThat(tester.calm().fire("b2").hurried().send(Input.Key.ENTER).screen())
                .contains("Player 1 to fire")
                .doesNotContain("Aim first");
        assertThat(tester.shots()).isEqualTo(2);
    }

    @Test
    void aWordTypedDuringTheLastSinkingAnswersTheEnding() {
        assertThat(battle(Turns.AGAIN).fire("d4", "b2", "b3").hurried().agree().question())
                .isEqualTo(Question.PLACE);
    }

    @Test
    void theLastShotShowsNoFleetBeforeItsTime() {
        Tester tester = battle(Turns.AGAIN).fire("d4", "b2", "b3");
        assertThat(tester.coloursAt(Side.ONE, "a1")).doesNotContain(Palette.DECK, Palette.BRIDGE);
        assertThat(tester.settle().pressEnter().coloursAt(Side.ONE, "a1")).contains(Palette.BRIDGE);
    }

    @Test
    void neitherPicturesNorTimingDependOnAHiddenFleet() {
        assertThat(framesAgainst("b2 right, j1")).hasSizeGreaterThan(40).isEqualTo(framesAgainst("b1 down, a9"));
    }

    private static List<String> framesAgainst(String fleet) {
        Tester tester = Tester.of(MOVING.offering(Games.rules(10, 10, ShipType.TORPEDO_BOAT, ShipType.PATROL_BOAT)))
                .resize(120, 30)
                .startWithDefaults()
                .keepFleets("a1 right, c3", fleet);
        tester.takeOutput();
        return List.of(tester.fire("b2", "c3", "e5").settle().takeOutput().split(Pattern.quote(FRAME_END)));
    }

    @Test
    void anIdleScreenAsksForNoTick() {
        Tester tester = battle(Turns.ALTERNATE).fire("d4").settle();
        assertThat(tester.screen()).contains("Player 2 to fire");
        assertThat(tester.wakesAt()).isEqualTo(EventSource.NEVER);
    }

    @ParameterizedTest
    @CsvSource({"ON, b2, 1", "ON, j10, 0", "OFF, b2, 0"})
    void theBellRingsForHitsOnlyWhenItIsOn(Toggle bell, String cell, int rings) {
        Tester tester = Tester.inSmallBattle(MOVING.with(Setting.BELL, bell), TEN, Turns.ALTERNATE)
                .fire(cell)
                .settle();
        assertThat(tester.takeOutput()
                        .chars()
                        .filter(character -> character == 7)
                        .count())
                .isEqualTo(rings);
    }

    @Test
    void aTitleLetterThatTheFontLacksIsWrittenSmall() {
        assertThat(BigText.lines("Морской бой", new Area(0, 0, 200, 20), Tester.COLOUR))
                .contains("МОРСКОЙ БОЙ");
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void everyLargeWordCanBeWrittenLarge(Language language) {
        assertThat(List.of("title", "big.hit", "big.sunk", "end.won", "end.lost"))
                .allSatisfy(
                        key -> assertThat(BigText.of(Translations.of(language).say(key)))
                                .isPresent());
    }

    @Test
    void theLastShipTakesLongestToSink() {
        Tester tester = battle(Turns.AGAIN).fire("d4", "b2", "b3");
        assertThat(title(tester.waitUntil(2000))).contains("Player 1 fires");
        assertThat(title(tester.waitUntil(2200))).contains("Player 1 wins");
    }

    @ParameterizedTest
    @CsvSource({"j10, 0, 0", "b2, 1, 1", "d4, 4, 12"})
    void onlyNewsGetsAWordAndASinkingTheLargest(String cell, int fewestRows, int mostRows) {
        Tester tester =
                Tester.inSmallBattle(TEN, Turns.ALTERNATE).resize(160, 44).fire(cell);
        Area sea = tester.grid(Side.TWO).cells();
        Canvas withWord = tester.frame().canvas();
        Canvas later = tester.settle().frame().canvas();
        assertThat(IntStream.range(sea.y(), sea.bottom())
                        .filter(y -> IntStream.range(sea.x(), sea.right())
                                .anyMatch(x -> !withWord.ink(x, y).equals(later.ink(x, y))))
                        .count())
                .isBetween((long) fewestRows, (long) mostRows);
    }

    @Test
    void aPlayerWhoIsDownToOneShipIsToldOnceAndSeesItFromThenOn() {
        Tester tester = battle(Turns.ALTERNATE);
        assertThat(tester.screen()).doesNotContain("LAST SHIP");
        assertThat(tester.fire("d4").settle().screen()).contains("Player 2 has one ship left!", "LAST SHIP");
        assertThat(tester.fire("j9", "b2").settle().screen())
                .contains("LAST SHIP")
                .doesNotContain("one ship left");
    }

    @Test
    void withoutAnimationTheTurnPassesAtOnceAndTheWordIsStillShown() {
        Tester tester = Tester.inSmallBattle(TEN, Turns.ALTERNATE).fire("b2");
        assertThat(tester.screen()).contains("Player 2 to fire", "HIT!");
        assertThat(tester.settle().screen()).doesNotContain("HIT!");
    }
}
