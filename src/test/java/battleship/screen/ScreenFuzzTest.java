package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Command;
import battleship.flow.Typist;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.flow.settings.Toggle;
import battleship.game.Aid;
import battleship.game.Coordinate;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Rule;
import battleship.game.Side;
import battleship.game.Turns;
import battleship.game.Volley;
import battleship.hosting.HostedGame;
import battleship.record.Autosave;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.screen.board.Grid;
import battleship.screen.widget.Control;
import battleship.screen.widget.Frame;
import battleship.terminal.Input;
import battleship.terminal.InputDecoderTest;
import battleship.theme.Palette;
import battleship.theme.Style;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Random keys, clicks, resizes and lines. A longer run: -Dfuzz.inputs=1000000 */
class ScreenFuzzTest {
    private static final int INPUTS = Integer.getInteger("fuzz.inputs", 15_000);
    private static final int INPUTS_A_SITTING = 600;
    private static final List<String> LINES = List.of(
            "y",
            "oui",
            "oui",
            "n",
            "auto",
            "auto",
            "",
            "",
            "",
            "1",
            "2",
            "3",
            "0",
            "7",
            "4x4",
            "25",
            "menu",
            "hint",
            "heat",
            "undo",
            "reset",
            "back",
            "new",
            "resign",
            "replay",
            "replay",
            "replay",
            "play",
            "summary",
            "help",
            "options",
            "look b",
            "down",
            "fire",
            "山\u0301🚢");
    private static final Set<Integer> STEEL = Set.of(Palette.DECK, Palette.HULL, Palette.BRIDGE, Palette.GUN);
    private static final Input SPACE = new Input.Text(" ");
    private static final String NOISE = "\033[<;0159MmOA~ab é\t\177\r";

    @Test
    void nothingBreaksAndNoSecretShows() {
        Set<Question> reached = EnumSet.noneOf(Question.class);
        int inputs = 0;
        for (int seed = 0; inputs < INPUTS; seed++) {
            RandomGenerator random = new SplittableRandom(seed);
            Settings settings = settings(seed, random);
            Style style = new Style(
                    Games.pick(Style.Colours.values(), random),
                    random.nextBoolean() ? Style.Glyphs.ONLY_ASCII : Style.Glyphs.PICTURES);
            HostedGame hosted = seed % 25 >= 20 ? new HostedGame(settings, seed) : null;
            Tester tester = hosted == null
                    ? Tester.of(settings, seed, Autosave.off(), style)
                    : new Tester(hosted.host(), style);
            for (int i = 0; i < INPUTS_A_SITTING && tester.question() != Question.FAREWELL; i++, inputs++) {
                act(random.nextBoolean() ? tester.calm() : tester.hurried(), random);
                if (hosted != null && i > INPUTS_A_SITTING / 6 && tester.question() != Question.FAREWELL) {
                    hosted.letGuestPlay();
                    tester.wake();
                }
                if (tester.question() != Question.FAREWELL) {
                    reached.add(tester.question());
                    check(tester, seed);
                }
            }
        }
        assertThat(reached)
                .contains(
                        Question.HAND_OVER,
                        Question.WAITING_FOR_FLEET,
                        Question.SALVO,
                        Question.MENU,
                        Question.REMATCH,
                        Question.REPLAY);
    }

    private static Settings settings(int seed, RandomGenerator random) {
        return Settings.defaults(Language.values()[seed % Language.values().length])
                .offering(Games.randomRules(random, seed % 8 == 7 ? 25 : 6))
                .offering(Setting.of(Rule.TURNS), Turns.values()[seed / 2 % Turns.values().length])
                .with(Setting.ANIMATION, Games.pick(Toggle.values(), random))
                .with(
                        Setting.OPPONENT,
                        Typist.opponent(random.nextBoolean() ? null : Games.pick(Level.values(), random)));
    }

    private static void act(Tester tester, RandomGenerator random) {
        Area window = tester.frame().canvas().area();
        String cell = new Coordinate(random.nextInt(7), random.nextInt(7)).toString();
        switch (random.nextInt(18)) {
            case 9 -> holdEnter(tester);
            case 14 -> slipDoubleClick(tester, random);
            case 15 -> clickIntoWindow(tester, random);
            case 16 -> holdOrDoubleSpace(tester, random);
            case 17 -> clickSteadily(tester, random);
            case 10 -> tester.waitUntil(random.nextInt(1500));
            case 0, 1, 2 -> tester.send(Games.pick(Input.Key.values(), random));
            case 3 ->
                tester.send(new Input.Mouse(
                        Games.pick(Input.Mouse.Action.values(), random),
                        random.nextInt(-2, window.width() + 2),
                        random.nextInt(-2, window.height() + 2)));
            case 4, 5 -> clickSomething(tester, random);
            case 6 -> tester.type(random.nextBoolean() ? cell : cell + " right");
            case 7 ->
                tester.resize(
                        random.nextInt(8) == 0 ? random.nextInt(1, 70) : random.nextInt(60, 200),
                        random.nextInt(8) == 0 ? random.nextInt(1, 24) : random.nextInt(20, 60));
            case 8 -> {
                StringBuilder noise = new StringBuilder();
                random.ints(random.nextInt(8), 0, NOISE.length()).forEach(index -> noise.append(NOISE.charAt(index)));
                InputDecoderTest.decode(noise.toString()).forEach(tester::send);
                tester.send(Input.Key.ERASE_LINE);
            }
            default -> tester.type(LINES.get(random.nextInt(LINES.size())));
        }
    }

    /** However long it is held, it acts once, and so never gets through a curtain that it raised. */
    private static void holdEnter(Tester tester) {
        Question before = tester.question();
        View view = tester.scene().view();
        View after = tester.hold(Input.Key.ENTER).scene().view();
        if (before == Question.MENU) {
            assertThat(after.isSecret()).isFalse();
        }
        if (view instanceof View.Placement placing && after instanceof View.Placement later) {
            assertThat(later.boards().focus()).isEqualTo(placing.boards().focus());
            assertThat(later.fleet().size() - placing.fleet().size())
                    .isLessThanOrEqualTo(tester.question() == Question.FLEET_READY ? Integer.MAX_VALUE : 1);
        }
    }

    private static void clickSomething(Tester tester, RandomGenerator random) {
        Input click = somewhere(tester, random);
        if (random.nextInt(4) == 0) {
            tester.doubleClick(click);
        } else {
            tester.send(click);
        }
    }

    /** At most one shot is fired or marked, and no other player's screen is answered. */
    private static void slipDoubleClick(Tester tester, RandomGenerator random) {
        Input.Mouse first = somewhere(tester.calm().settle(), random);
        Input second = new Input.Mouse(
                Input.Mouse.Action.CLICK, first.x() + random.nextInt(-2, 3), first.y() + random.nextInt(-1, 2));
        assertActsOnce(tester, () -> tester.sendApart(random.nextInt(300), first, second));
    }

    private static void clickIntoWindow(Tester tester, RandomGenerator random) {
        Input click = somewhere(tester.calm().settle(), random);
        Scene before = tester.scene();
        tester.send(Input.Focus.LOST).sendApart(random.nextInt(100), Input.Focus.GAINED, click);
        assertThat(tester.scene()).isSameAs(before);
    }

    private static void holdOrDoubleSpace(Tester tester, RandomGenerator random) {
        // Only at a salvo's last cell would one press too many fire.
        for (int tries = 0; tries < 20 && tester.question() == Question.SALVO; tries++) {
            tester.calm().send(somewhere(tester, random));
        }
        if (tester.question() == Question.SALVO_READY) {
            tester.type("undo");
        }
        tester.calm().send(Games.pick(new Input[] {Input.Key.LEFT, Input.Key.RIGHT, Input.Key.UP}, random));
        int gap = random.nextInt(10, 200);
        assertActsOnce(
                tester.settle(),
                random.nextBoolean() ? () -> tester.hold(SPACE) : () -> tester.sendApart(gap, SPACE, SPACE));
    }

    /** Clicks without a pause never outlast their player's turn, and each one on Undo takes a placing or a move back. */
    private static void clickSteadily(Tester tester, RandomGenerator random) {
        Input click = somewhere(tester.calm().settle(), random);
        int gap = random.nextInt(300, 500);
        Control undo = tester.frame().controls().named(Command.UNDO).orElse(null);
        if (undo != null
                && tester.question() == Question.PLACE
                && tester.placed().size() > 1) {

            click = new Input.Mouse(
                    Input.Mouse.Action.CLICK, undo.area().x(), undo.area().y());
            List<String> afterOne = tester.send(click).placed();
            assertThat(tester.sendAfter(gap, click).placed()).isNotEqualTo(afterOne);
        } else {
            Input[] clicks = {click, click, click, click};
            assertActsOnce(tester, () -> tester.sendApart(gap, clicks));
        }
    }

    private static void assertActsOnce(Tester tester, Runnable gesture) {
        Scene before = tester.scene();
        gesture.run();
        Scene after = tester.scene();
        if (before.view() instanceof View.Battle battle && after.view() instanceof View.WithBoards later) {
            Side shooter = battle.boards().focus().other();
            List<Side> shooters = later.boards().log().stream()
                    .skip(battle.boards().log().size())
                    .map(Volley::shooter)
                    .filter(side -> side == shooter || battle.boards().isHotSeat())
                    .toList();
            boolean mayFire = before.question() == Question.SHOT || before.question() == Question.SALVO_READY;
            assertThat(shooters).isIn(List.of(), mayFire ? List.of(shooter) : List.of());
        }
        if (before.view() instanceof View.Placement placing && after.view() instanceof View.Placement later) {
            assertThat(later.boards().focus()).isEqualTo(placing.boards().focus());
        }
    }

    /** A click on a control or, more often, on an ocean. */
    private static Input.Mouse somewhere(Tester tester, RandomGenerator random) {
        List<Area> targets = new ArrayList<>();
        tester.frame().controls().all().stream()
                .filter(control -> control.press() != Command.QUIT)
                .forEach(control -> targets.add(control.area()));
        tester.frame().grids().forEach(grid -> targets.addAll(Collections.nCopies(6, grid.cells())));
        targets.removeIf(area -> area.width() * area.height() == 0);
        Area area = targets.isEmpty() ? new Area(0, 0, 1, 1) : targets.get(random.nextInt(targets.size()));
        return new Input.Mouse(
                Input.Mouse.Action.CLICK,
                area.x() + random.nextInt(area.width()),
                area.y() + random.nextInt(area.height()));
    }

    private static void check(Tester tester, int seed) {
        Frame frame = tester.frame();
        View view = frame.scene().view();
        String screen = tester.screen();
        assertThat(screen.chars().filter(Character::isISOControl))
                .as("seed %d", seed)
                .hasSize(frame.canvas().area().height());
        for (Grid grid : view instanceof View.WithBoards ? frame.grids() : List.<Grid>of()) {
            Boards boards = ((View.WithBoards) view).boards();
            boolean own =
                    boards.isHotSeat() ? view.isSecret() && grid.owner() == boards.focus() : grid.owner() == Side.ONE;
            // A ship is seen whole as it sinks.
            boolean sinking = frame.scene().question().isWaiting()
                    && boards.get(grid.owner()).known().shotCount()
                            < tester.board(grid.owner()).known().shotCount()
                    && !tester.board(grid.owner()).known().wrecks().isEmpty();
            boolean gameOver = view instanceof View.Ending || view instanceof View.OfReview;
            boolean revealed = boards.aids().contains(Aid.REVEAL);
            assertThat(own || sinking || gameOver || revealed || !showsShip(frame.canvas(), grid.cells()))
                    .as("seed %d:%n%s", seed, screen)
                    .isTrue();
            assertThat(grid.cellUnder(new Input.Mouse(
                            Input.Mouse.Action.MOVE,
                            grid.cells().right() - 1,
                            grid.cells().bottom() - 1)))
                    .as("seed %d", seed)
                    .hasValueSatisfying(
                            cell -> assertThat(grid.size().contains(cell)).isTrue());
        }
    }

    static boolean showsShip(Canvas canvas, Area cells) {
        return IntStream.range(cells.y(), cells.bottom())
                .anyMatch(y -> IntStream.range(cells.x(), cells.right())
                        .anyMatch(x -> STEEL.contains(canvas.ink(x, y).foreground())
                                || STEEL.contains(canvas.ink(x, y).background())));
    }
}
