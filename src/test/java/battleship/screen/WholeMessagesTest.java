package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Command;
import battleship.flow.scene.Board;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Games;
import battleship.game.Hits;
import battleship.game.Level;
import battleship.game.Opponent;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Shot;
import battleship.game.Side;
import battleship.game.Size;
import battleship.game.Sonar;
import battleship.game.Turns;
import battleship.hosting.HostedGame;
import battleship.record.Autosave;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.screen.board.Grid;
import battleship.screen.board.Panel;
import battleship.terminal.Input;
import battleship.text.NoticeText;
import battleship.theme.Palette;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** No message covers a cell, every result can be read, and nothing moves between turns. */
class WholeMessagesTest {
    private static final int[][] WINDOWS = {{60, 20}, {80, 24}, {120, 30}, {160, 44}, {71, 21}};
    private static final int ANSWERS = 14;

    static IntStream seeds() {
        return IntStream.range(0, 45);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void onAnyOceanInAnyWindowLanguageAndKindOfGame(int seed) {
        RandomGenerator random = new SplittableRandom(seed);
        Rules rules = Preset.CLASSIC
                .rules()
                .with(new Size(random.nextInt(6, 26), random.nextInt(6, seed % 2 == 0 ? 26 : 13)))
                .with(Games.pick(Turns.values(), random))
                .with(Games.pick(Sonar.values(), random))
                .with(Games.pick(Hits.values(), random));
        Settings settings = Tester.english()
                .with(Setting.LANGUAGE, Language.values()[seed / 3 % 3])
                .with(Setting.OPPONENT, seed % 3 == 0 ? Opponent.HUMAN : Level.NORMAL)
                .offering(rules);
        HostedGame hosted = seed % 3 == 2 ? new HostedGame(settings, seed) : null;
        Tester tester = hosted == null
                ? Tester.of(settings, seed, Autosave.off(), Tester.COLOUR).agree()
                : new Tester(hosted.host(), Tester.COLOUR);
        tester.resize(WINDOWS[seed % 5][0], WINDOWS[seed % 5][1]).pressEnter().pressEnter();
        assertNoCellIsCovered(tester.type("z99"));
        assertNoCellIsCovered(seed % 3 == 0 ? tester.keepTwoRandomFleets() : tester.keepRandomFleet());
        Set<List<Panel>> places = new HashSet<>();
        for (int answer = 0; answer < ANSWERS && !(tester.scene().view() instanceof View.Ending); answer++) {
            for (int step = 0; hosted != null && tester.question().isWaiting() && step < 2 * ANSWERS; step++) {
                hosted.letGuestPlay();
                tester.wake();
            }
            if (tester.question() == Question.SHOT) {
                assertNoCellIsCovered(tester.pressEnter());
            }
            shoot(tester);
            if (tester.scene().view() instanceof View.Ending) {
                tester.click(tester.frame().texts().say("button.fleets"));
            }
            assertNoCellIsCovered(tester);
            places.add(
                    List.of(tester.grid(Side.ONE).panel(), tester.grid(Side.TWO).panel()));
            assertEveryResultCanBeRead(tester);
        }
        assertThat(tester.shots()).isPositive();
        assertThat(places).hasSize(1);
        // The ocean is whole if it leaves its two rows of labels, and three for the words.
        assertThat(tester.grid(Side.ONE).isWhole()
                        || rules.size().height() + 5 > tester.frame().body().height())
                .isTrue();
        assertNoCellIsCovered(
                tester.scene().view() instanceof View.Ending
                        ? tester
                        : tester.resign().pressEnter());
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void twoSalvosOfTwentyFiveCanBeReadInTheSmallestWindow(Language language) {
        Rules rules = Preset.SALVO.rules().with(new Size(25, 14)).with(Sonar.THREE);
        ShipSet ships = rules.ships()
                .with(ShipType.PATROL_BOAT, 9)
                .with(ShipType.TORPEDO_BOAT, 9)
                .with(ShipType.DESTROYER, 4);
        Settings settings = Tester.english().with(Setting.LANGUAGE, language).with(Setting.OPPONENT, Level.EASY);
        Tester tester = Tester.of(settings.offering(rules.with(ships)))
                .resize(60, 20)
                .startWithDefaults()
                .keepRandomFleet();
        do {
            shoot(tester);
        } while (tester.board(Side.TWO).known().shotCount() == 0);
        assertThat(tester.board(Side.TWO).known().shotCount()).isGreaterThan(20);
        assertNoCellIsCovered(tester);
        assertThat(tester.screen()).contains(more(tester));
        assertEveryResultCanBeRead(tester);
    }

    @Test
    void aHostWithALongInvitationCanStartOverInTheSmallestWindow() {
        Tester tester = new Tester(new HostedGame(Tester.english(), 1).host(), Tester.COLOUR).resize(60, 20);
        tester.pressEnter().pressEnter().keepRandomFleet().type("new").agree().pressEnter();
        assertThat(tester.screen()).contains("Patrol boat");
        assertNoCellIsCovered(tester);
    }

    @Test
    void enterOnWaterThatTheSonarHasClearedOnlySaysSo() {
        Tester tester = Tester.of(Tester.english()
                        .offering(Games.rules(10, 10, ShipType.PATROL_BOAT).with(Sonar.TWO)))
                .startWithDefaults()
                .keepFleets("a1", "a1")
                .fire("h8", "h8");
        assertThat(tester.click(Side.TWO, "g8").pressEnter().shots()).isEqualTo(2);
    }

    private static void shoot(Tester tester) {
        Board target = ((View.WithBoards) tester.scene().view()).boards().focused();
        tester.type(tester.question() == Question.SALVO_READY ? "" : HostedGame.nextCell(target))
                .settle();
    }

    /** Every cell has a background of its own, and words are written on the backdrop. */
    private static void assertNoCellIsCovered(Tester tester) {
        Canvas canvas = tester.settle().frame().canvas();
        for (Grid grid : tester.frame().grids()) {
            Area cells = grid.cells();
            assertThat(IntStream.range(cells.y(), cells.bottom())
                            .filter(y -> IntStream.range(cells.x(), cells.right())
                                    .anyMatch(x -> canvas.ink(x, y).background() == Palette.BACKDROP)))
                    .as("covered rows of%n%s", tester.screen())
                    .isEmpty();
        }
    }

    private static String more(Tester tester) {
        return tester.frame().texts().say("button.more", Command.REPEAT);
    }

    private static void assertEveryResultCanBeRead(Tester tester) {
        List<Notice.Fired> volleys = tester.scene().notices(Notice.Fired.class);
        NoticeText words = new NoticeText(tester.frame().texts());
        String read = tester.screen();
        if (read.contains(more(tester))) {
            read = tester.click(more(tester)).screen();
            for (String last = "";
                    tester.screen().contains("█│") && !tester.screen().equals(last); ) {
                last = tester.screen();
                read += tester.send(Input.Key.DOWN).screen();
            }
            tester.send(Input.Key.ESCAPE);
        } else {
            int oceans = Math.max(
                    tester.grid(Side.ONE).cells().bottom(),
                    tester.grid(Side.TWO).cells().bottom());
            read = read.lines().skip(oceans).collect(Collectors.joining(" ")).replaceAll(" +", " ");
            for (Shot shot :
                    volleys.stream().flatMap(fired -> fired.shots().stream()).toList()) {
                assertThat(read).contains(words.result(shot).split(" \\(", 0)[0]);
            }
            if (volleys.size() == 1) {
                assertThat(read).contains(words.byAnswer(volleys.get(0)));
            }
        }
        for (Notice.Fired fired : volleys) {
            for (Shot shot : fired.shots()) {
                assertThat(read).containsPattern("\\b" + shot.cell() + "\\b");
            }
        }
    }
}
