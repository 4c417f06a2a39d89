package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Dialogue;
import battleship.flow.Steps;
import battleship.flow.Transition;
import battleship.flow.Typist;
import battleship.flow.scene.Board;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.flow.settings.Toggle;
import battleship.game.Games;
import battleship.game.Rules;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Size;
import battleship.game.Spacing;
import battleship.game.Turns;
import battleship.loop.Driver;
import battleship.loop.EffectRunner;
import battleship.loop.Event;
import battleship.loop.GameLoop;
import battleship.loop.ScriptedEvents;
import battleship.record.Autosave;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.screen.art.Painter;
import battleship.screen.board.Grid;
import battleship.screen.widget.Frame;
import battleship.terminal.Input;
import battleship.terminal.RemoteDisplay;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Style;
import java.io.StringWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Plays a {@link ScreenModel} as a person would: by what the canvas shows, with keys and clicks at a calm pace. */
final class Tester implements Steps<Tester> {
    static final Style COLOUR = new Style(Style.Colours.RICH, Style.Glyphs.PICTURES);

    private static final int CALM_MILLIS = 1000;

    private final Driver driver;
    private final ScriptedEvents events = new ScriptedEvents();
    private final StringWriter output = new StringWriter();
    private final RemoteDisplay terminal = new RemoteDisplay("xterm", output, 80, 24);
    private final FullScreen screen;
    private final GameLoop loop;
    private final Style style;
    private int pace = CALM_MILLIS;

    Tester(Dialogue dialogue, Autosave autosave, Style style) {
        this(dialogue, new EffectRunner(autosave), style);
    }

    Tester(Dialogue dialogue, EffectRunner runner, Style style) {
        this(new Driver.Local(dialogue, runner), style);
    }

    Tester(Driver driver, Style style) {
        this.driver = driver;
        this.style = style;
        this.screen = new FullScreen(terminal, events, style, true);
        this.loop = new GameLoop(driver, screen);
        loop.start();
        playScript();
    }

    static Tester of(Settings settings) {
        return of(settings, 1, Autosave.off(), COLOUR);
    }

    static Tester of(Settings settings, long seed, Autosave autosave, Style style) {
        return new Tester(Dialogue.welcome(Typist.series(settings, seed)), autosave, style);
    }

    static Settings english() {
        return Settings.defaults(Language.EN).with(Setting.ANIMATION, Toggle.OFF);
    }

    /** Two humans, a two-cell ship and a one-cell ship each, and player 1 about to fire. */
    static Tester inSmallBattle(Size size, Turns turns) {
        return inSmallBattle(english(), size, turns);
    }

    static Tester inSmallBattle(Settings settings, Size size, Turns turns) {
        Rules rules = new Rules(size, ShipSet.of(ShipType.TORPEDO_BOAT, ShipType.PATROL_BOAT), Spacing.TOUCH, turns);
        return of(settings.offering(rules)).startWithDefaults().keepFleets("a1 right, c3", "b2 down, d4");
    }

    Scene scene() {
        return screen.model().scene();
    }

    Question question() {
        return scene().question();
    }

    Board board(Side owner) {
        return ((View.WithBoards) scene().view()).boards().get(owner);
    }

    int shots() {
        return board(Side.ONE).known().shotCount() + board(Side.TWO).known().shotCount();
    }

    Frame frame() {
        return screen.model().frame(new Area(0, 0, terminal.columns(), terminal.rows()), events.now());
    }

    /** What follows comes as fast as a double click or a held key. */
    Tester hurried() {
        pace = 30;
        return this;
    }

    Tester calm() {
        pace = CALM_MILLIS;
        return this;
    }

    Tester resize(int columns, int rows) {
        terminal.resize(columns, rows);
        return send(Input.Signal.REDRAW);
    }

    Tester send(Input... inputs) {
        for (Input input : inputs) {
            events.then(pace, input);
        }
        return playScript();
    }

    /** Lets every animation and large word run out. */
    Tester settle() {
        return waitUntil(10_000);
    }

    Tester hold(Input key) {
        events.thenHold(pace, key, 500, 33);
        return playScript();
    }

    Tester doubleClick(Input click) {
        return sendApart(120, click, click);
    }

    /** Sends the first at the usual pace, and each of the others that long after the one before. */
    Tester sendApart(int millis, Input... inputs) {
        for (int i = 0; i < inputs.length; i++) {
            events.then(i == 0 ? pace : millis, inputs[i]);
        }
        return playScript();
    }

    Tester sendAfter(int millis, Input input) {
        events.then(millis, input);
        return playScript();
    }

    /** Lets time pass until that long after the last key. */
    Tester waitUntil(int millis) {
        events.endingAfter(millis);
        return playScript();
    }

    private Tester playScript() {
        while (!driver.isOver()) {
            Event event = screen.await();
            if (event instanceof Event.Tick && events.isOver()) {
                break;
            }
            loop.handle(event);
        }
        return this;
    }

    /** A notice that no key of this player caused. */
    Tester hear(Notice notice) {
        driver.step(dialogue -> dialogue.receive(Transition.telling(notice)));
        driver.show(screen);
        return this;
    }

    /** Shows what the other side of a hosted game has done. */
    Tester wake() {
        loop.handle(new Event.Woken());
        return settle();
    }

    /** When the front end last asked to be woken. */
    long wakesAt() {
        return events.latestDeadline();
    }

    /** All that the terminal was sent since this was last asked. */
    String takeOutput() {
        String sent = output.toString();
        output.getBuffer().setLength(0);
        return sent;
    }

    @Override
    public Tester type(String... lines) {
        for (String line : lines) {
            send(line.isEmpty() ? new Input[] {Input.Key.ENTER} : new Input[] {new Input.Text(line), Input.Key.ENTER});
        }
        return this;
    }

    @Override
    public Translations texts() {
        return Translations.of(scene().language());
    }

    /** Clicks the lowest place where the text stands. */
    Tester click(String text) {
        return send(clickOn(text));
    }

    Input clickOn(String text) {
        List<String> rows = screen().lines().toList();
        for (int y = rows.size() - 1; y >= 0; y--) {
            int index = (rows.get(y) + " ").indexOf(text);
            if (index >= 0) {
                return new Input.Mouse(
                        Input.Mouse.Action.CLICK, TerminalText.width(rows.get(y).substring(0, index)), y);
            }
        }
        throw new AssertionError("No " + text + " on:\n" + screen());
    }

    Tester click(Side owner, String cell) {
        return send(mouse(Input.Mouse.Action.CLICK, owner, cell));
    }

    Input.Mouse mouse(Input.Mouse.Action action, Side owner, String cell) {
        Area area = areaOf(owner, cell);
        return new Input.Mouse(action, area.x(), area.y());
    }

    /** The colours of a cell's characters and pixels, in front and behind. */
    Set<Integer> coloursAt(Side owner, String cell) {
        Area area = areaOf(owner, cell);
        Canvas canvas = frame().canvas();
        Set<Integer> colours = new HashSet<>();
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                colours.add(canvas.ink(x, y).background());
                colours.add(canvas.ink(x, y).foreground());
            }
        }
        return colours;
    }

    Tester drag(Side owner, String from, String to) {
        send(mouse(Input.Mouse.Action.CLICK, owner, from));
        return send(mouse(Input.Mouse.Action.DRAG, owner, to), mouse(Input.Mouse.Action.RELEASE, owner, to));
    }

    List<String> placed() {
        return ((View.Placement) scene().view())
                .fleet().ships().stream()
                        .map(Translations.of(Language.EN)::name)
                        .toList();
    }

    Grid grid(Side owner) {
        return frame().grids().stream()
                .filter(grid -> grid.owner() == owner)
                .findFirst()
                .orElseThrow();
    }

    private Area areaOf(Side owner, String cell) {
        Area area = grid(owner).areaOf(Games.cell(cell));
        assertThat(grid(owner).cells().contains(area.x(), area.y()))
                .as("%s is in view", cell)
                .isTrue();
        return area;
    }

    String screen() {
        Canvas canvas = frame().canvas();
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < canvas.area().height(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < canvas.area().width(); x++) {
                row.append(canvas.glyph(x, y));
            }
            text.append(style.drawable(row.toString()).stripTrailing()).append('\n');
        }
        return text.toString();
    }

    /** The screen with its colours, as a blank terminal would be sent it. */
    String painted() {
        return new Painter(style).paint(frame().canvas());
    }
}
