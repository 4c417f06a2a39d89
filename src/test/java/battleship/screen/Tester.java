package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Autosave;
import battleship.flow.Dialogue;
import battleship.flow.Series;
import battleship.flow.scene.Board;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import battleship.game.Games;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Size;
import battleship.game.Spacing;
import battleship.game.Turns;
import battleship.terminal.input.Input;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import battleship.theme.Style;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;

/** Plays a {@link Window} as a person would: by what the canvas shows, with keys and clicks at a calm pace. */
final class Tester {
    static final Style COLOUR = new Style(Style.Colours.RICH, false);
    static final Clock CLOCK = Clock.fixed(Instant.parse("2026-01-01T12:00:00Z"), ZoneOffset.UTC);

    private static final int CALM_MILLIS = 1000;

    private final Dialogue dialogue;
    private final Window window;
    private final Style style;
    private long now;
    private int pace = CALM_MILLIS;

    Tester(Dialogue dialogue, Style style) {
        this.dialogue = dialogue;
        this.style = style;
        this.window = new Window(dialogue, style, true, 80, 24);
    }

    static Series series(Settings settings, long seed) {
        return Series.begin(settings, new Seed(seed), CLOCK, (done, total) -> {}, null);
    }

    static Dialogue dialogue(Settings settings, long seed, Autosave autosave) {
        return Dialogue.welcome(series(settings, seed), autosave);
    }

    static Tester of(Settings settings) {
        return new Tester(dialogue(settings, 1, Autosave.off()), COLOUR);
    }

    static Settings english() {
        return Settings.defaults(Language.EN);
    }

    /** Two humans, a two-cell ship and a one-cell ship each, and player 1 about to fire. */
    static Tester inSmallBattle(Size size, Turns turns) {
        Rules rules = new Rules(size, ShipSet.of(ShipType.TORPEDO_BOAT, ShipType.PATROL_BOAT), Spacing.TOUCH, turns);
        return of(english().with(rules))
                .type("y", "", "", "a1 right", "", "c3", "", "", "", "b2 down", "", "d4", "", "");
    }

    Scene scene() {
        return dialogue.scene();
    }

    Question question() {
        return scene().question();
    }

    Board board(Side owner) {
        return ((View.AtSea) scene().view()).table().boards().get(owner);
    }

    int shots() {
        return board(Side.ONE).known().shotCount() + board(Side.TWO).known().shotCount();
    }

    Frame frame() {
        return window.frame();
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
        window.resize(columns, rows);
        return this;
    }

    Tester send(Input... events) {
        for (Input event : events) {
            now += pace;
            window.handle(event, now);
        }
        return this;
    }

    Tester type(String... lines) {
        for (String line : lines) {
            send(new Input.Text(line), Input.Key.ENTER);
        }
        return this;
    }

    /** Clicks the lowest place where the text stands. */
    Tester click(String text) {
        List<String> rows = screen().lines().toList();
        for (int y = rows.size() - 2; y >= 0; y--) {
            int index = rows.get(y).indexOf(text);
            if (index >= 0) {
                return send(new Input.Mouse(
                        Input.Mouse.Action.CLICK, TextLayout.width(rows.get(y).substring(0, index)), y));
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

    Ink inkAt(Side owner, String cell) {
        Area area = areaOf(owner, cell);
        return frame().canvas().ink(area.x(), area.y());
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
