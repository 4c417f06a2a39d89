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

/** One picture of the window, while it is being drawn. It also records where the controls and oceans were put. */
public final class Frame {
    private static final Set<Command> STEPPING = EnumSet.of(Command.NEXT, Command.PREVIOUS, Command.ROTATE);

    private final Canvas canvas;
    private final Abilities abilities;
    private final Style style;
    private final Page<?> page;
    private final long elapsed;
    private final Controls controls = new Controls();
    private final List<Grid> grids = new ArrayList<>();

    private Scroll list = Scroll.NONE;

    /** What the terminal can do. The player's settings may override the style. */
    public record Abilities(Style style, boolean mouse, boolean hover) {}

    /** {@code elapsed} is the number of milliseconds since the page came into sight. */
    public Frame(Canvas canvas, Abilities abilities, Page<?> page, long elapsed) {
        this.canvas = canvas;
        this.abilities = abilities;
        this.style = abilities.style().under(page.settingsShown());
        this.page = page;
        this.elapsed = elapsed;
    }

    /** Returns a frame that draws on another canvas. Controls drawn there get no keys or clicks. */
    public Frame on(Canvas other) {
        return new Frame(other, abilities, page, elapsed);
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

    public Page<?> page() {
        return page;
    }

    public Scene scene() {
        return page.scene();
    }

    /** The window without the title bar and the invitation band. */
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

    /** Records where a scrolling list was drawn, and which of its rows is at the top. */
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

    /** The ink for text that stands out. It has the colour of the page's player, if there is one. */
    public Ink accent() {
        Side player = page.player();
        return player == null ? Ink.ACCENT : Ink.of(player);
    }

    public Ink highlight() {
        Side player = page.player();
        return player == null ? Ink.CHOSEN : Ink.bandOf(player);
    }

    /** Translates advice on the controls. Parts in angle brackets are about the mouse, and are left out without one. */
    public String advice(String key, Object... facts) {
        String text = texts().say(key, facts);
        return abilities.mouse() ? text.replace("<", "").replace(">", "") : text.replaceAll("<.*?>", "");
    }

    public int buttonWidth(Command command) {
        return TerminalText.width(label(command)) + 2;
    }

    private String label(Command command) {
        String label = new PromptText(texts()).button(scene().question(), command);
        boolean sonarOn = scene().settings().get(Setting.SONAR) != Sonar.OFF;
        return command == Command.SONAR ? (sonarOn ? "■ " : "□ ") + label : label;
    }

    /** Draws one of the prompt's buttons, and returns the column after it. */
    public int button(int x, int y, Command command) {
        Area area = new Area(x, y, buttonWidth(command), 1);
        String label = label(command);
        if (scene().prompt().isAvailable(command)) {
            Control.Kind kind = STEPPING.contains(command) ? Control.Kind.STEPPER : Control.Kind.BUTTON;
            button(new Control(kind, command, area, command), label);
        } else {
            canvas.write(area, style.isRich() ? " " + label + " " : "(" + label + ")", Ink.FAINT);
            controls.add(Control.mouseOnly(Control.Kind.BUTTON, area, command));
        }
        return area.right();
    }

    public void button(Control control, String label) {
        boolean chosen =
                isFocused(control.id()) || (page.focus() == Page.Focus.OCEAN && control.press() == Command.FIRE);
        // Without rich colours a button has no background, so brackets show that it is one.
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
        controls.add(Control.mouseOnly(Control.Kind.STEPPER, area.left(3), less));
        controls.add(Control.mouseOnly(Control.Kind.STEPPER, area.lastColumns(3), more));
    }

    /** Writes the lines from the top of the area, each one centred. */
    public void centre(Area area, List<String> lines, Ink ink) {
        for (int i = 0; i < lines.size(); i++) {
            canvas.centre(area.row(i), lines.get(i), ink);
        }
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
        return page.focus().equals(id);
    }
}
