package battleship.screen.widget;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.scene.Scene;
import battleship.flow.settings.Setting;
import battleship.game.Side;
import battleship.game.Sonar;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.screen.board.Grid;
import battleship.text.PromptText;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Style;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One picture of the window being drawn, with the places in it that answer to keys and clicks. */
public final class Frame {
    private static final Set<Command> STEPPING = EnumSet.of(Command.NEXT, Command.PREVIOUS, Command.ROTATE);

    private final Canvas canvas;
    private final Abilities abilities;
    private final Style style;
    private final Scene scene;
    private final Object focus;
    private final long elapsed;
    private final Controls controls = new Controls();
    private final List<Grid> grids = new ArrayList<>();
    private final @Nullable Side player;
    private Scroll list = Scroll.NONE;

    /** What the terminal can do, before the player's settings correct its style. */
    public record Abilities(Style style, boolean mouse, boolean hover) {}

    /** The time counts in milliseconds from when the page came into sight. */
    public Frame(Canvas canvas, Abilities abilities, Page<?> page, long elapsed) {
        this.canvas = canvas;
        this.abilities = abilities;
        this.style = abilities.style().under(page.settingsShown());
        this.scene = page.scene();
        this.focus = page.focus();
        this.player = page.player();
        this.elapsed = elapsed;
    }

    private Frame(Canvas canvas, Frame other) {
        this.canvas = canvas;
        this.abilities = other.abilities;
        this.style = other.style;
        this.scene = other.scene;
        this.focus = other.focus;
        this.player = other.player;
        this.elapsed = other.elapsed;
    }

    /** A frame for drawing a picture on another canvas. Nothing drawn there answers to keys or clicks. */
    public Frame on(Canvas other) {
        return new Frame(other, this);
    }

    public Canvas canvas() {
        return canvas;
    }

    public Style style() {
        return style;
    }

    public boolean hasHover() {
        return abilities.mouse() && abilities.hover();
    }

    public Scene scene() {
        return scene;
    }

    /** All but the title bar and any invitation. */
    public Area body() {
        return canvas.area().below(InvitationBand.area(scene(), canvas.area()).bottom());
    }

    public long elapsed() {
        return elapsed;
    }

    public Controls controls() {
        return controls;
    }

    public List<Grid> grids() {
        return grids;
    }

    /** Notes the rows that scroll. */
    public void scrolls(Area area, int top, int total) {
        scrolls(new Scroll(area, 1, top, total));
    }

    void scrolls(Scroll window) {
        list = window;
    }

    public HitMap hitMap() {
        return new HitMap(controls, grids, list);
    }

    public Translations texts() {
        return Translations.of(scene().language());
    }

    /** Whatever stands out does so in the colour of the page's player. */
    public Ink accent() {
        return player == null ? Ink.ACCENT : Ink.of(player);
    }

    public Ink highlight() {
        return player == null ? Ink.CHOSEN : Ink.bandOf(player);
    }

    /** Advice on keys. What it says in angle brackets is about the mouse, and is left out when there is none. */
    public String advice(String key, Object... facts) {
        String text = texts().say(key, facts);
        return abilities.mouse() ? text.replace("<", "").replace(">", "") : text.replaceAll("<.*?>", "");
    }

    public String label(Command command) {
        String label = new PromptText(texts()).button(scene().question(), command);
        boolean sonarOn = scene().settings().get(Setting.SONAR) != Sonar.OFF;
        return command == Command.SONAR ? (sonarOn ? "■ " : "□ ") + label : label;
    }

    /** Draws one of the prompt's buttons, and returns the column after it. */
    public int button(int x, int y, Command command) {
        if (!scene().prompt().isAvailable(command)) {
            int end = canvas.write(
                    x, y, style().isRich() ? " " + label(command) + " " : "(" + label(command) + ")", Ink.FAINT);
            controls.add(new Control(Control.Kind.BUTTON, null, new Area(x, y, end - x, 1), command, null, null));
            return end;
        }
        Area area = new Area(x, y, TerminalText.width(label(command)) + 2, 1);
        button(
                new Control(
                        STEPPING.contains(command) ? Control.Kind.STEPPER : Control.Kind.BUTTON,
                        command,
                        area,
                        command,
                        null,
                        null),
                label(command));
        return area.right();
    }

    public void button(Control control, String label) {
        boolean chosen = isFocused(control.id()) || (focus == Page.Focus.OCEAN && control.press() == Command.FIRE);
        // Without a background of its own, a button needs marks to be seen as one.
        String marks = style().isRich() ? "  " : chosen ? "►◄" : "[]";
        canvas.write(control.area(), marks.charAt(0) + label + marks.charAt(1), chosen ? highlight() : Ink.BUTTON);
        controls.add(control);
    }

    /** Draws one row of a list. */
    public void entry(Control control, String text, Ink ink) {
        Area row = control.area();
        canvas.write(
                row,
                TerminalText.pad((isFocused(control.id()) ? "► " : "  ") + text, row.width()),
                isFocused(control.id()) ? highlight() : ink);
        controls.add(control);
    }

    /** Draws a value between two arrows that change it. */
    public void stepper(Area area, String value, Intent less, Intent more) {
        canvas.write(area.left(3), " ◄ ", Ink.BUTTON);
        canvas.write(area.lastColumns(3), " ► ", Ink.BUTTON);
        canvas.fill(area.inset(3, 0), " ", Ink.PLAIN);
        canvas.centre(area.inset(3, 0), value, Ink.STRONG);
        controls.add(new Control(Control.Kind.STEPPER, null, area.left(3), less, null, null));
        controls.add(new Control(Control.Kind.STEPPER, null, area.lastColumns(3), more, null, null));
    }

    /** Writes a paragraph from the top of the area, and returns the rows that are left. */
    public Area paragraph(Area area, String text, Ink ink) {
        List<String> lines = TerminalText.wrap(text, area.width());
        for (int i = 0; i < lines.size(); i++) {
            canvas.write(area.row(i), lines.get(i), ink);
        }
        return area.below(lines.size());
    }

    public boolean isFocused(@Nullable Object id) {
        return focus.equals(id);
    }
}
