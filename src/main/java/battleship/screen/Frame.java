package battleship.screen;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Scene;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One picture of the window being drawn, with the places in it that answer to keys and clicks. */
final class Frame {
    private final Canvas canvas;
    private final Desk desk;
    private final Style style;
    private final Translations texts;
    private final List<Control> controls = new ArrayList<>();
    private final List<Grid> grids = new ArrayList<>();

    Frame(Canvas canvas, Desk desk, Style style) {
        this.canvas = canvas;
        this.desk = desk;
        this.style = style;
        this.texts = Translations.of(desk.scene().language());
    }

    Canvas canvas() {
        return canvas;
    }

    Desk desk() {
        return desk;
    }

    Scene scene() {
        return desk.scene();
    }

    Style style() {
        return style;
    }

    Translations texts() {
        return texts;
    }

    /** Advice on keys. What it says in angle brackets is about the mouse, and is left out when there is none. */
    String advice(String key, Object... facts) {
        String text = texts.say(key, facts);
        if (text.indexOf('<') < 0) {
            return text;
        }
        return desk.hasMouse() ? text.replace("<", "").replace(">", "") : text.replaceAll("<.*?>", "");
    }

    /** In the order that the arrows go through them. */
    List<Control> controls() {
        return controls;
    }

    List<Grid> grids() {
        return grids;
    }

    /** Draws a button, and returns the column after it. */
    int button(int x, int y, String label, Command command) {
        boolean chosen = desk.focus() == command || (desk.focus() == null && command == Command.FIRE);
        // Without a background of its own, a button needs marks to be seen as one.
        String marks = style.colours() == Style.Colours.RICH ? "  " : chosen ? "►◄" : "[]";
        int end = canvas.write(x, y, marks.charAt(0) + label + marks.charAt(1), chosen ? Ink.CHOSEN : Ink.BUTTON);
        controls.add(new Control(command, new Area(x, y, end - x, 1), command, null, null));
        return end;
    }

    /** Draws one row of a list. */
    void entry(Control control, String text) {
        Area row = control.area();
        boolean chosen = control.id() != null && control.id().equals(desk.focus());
        canvas.write(row, TextLayout.pad((chosen ? "► " : "  ") + text, row.width()), chosen ? Ink.CHOSEN : Ink.PLAIN);
        controls.add(control);
    }

    /** Draws a value between two arrows that change it. */
    void stepper(Area area, String value, Intent less, Intent more) {
        Area left = new Area(area.x(), area.y(), 3, 1);
        Area right = new Area(area.right() - 3, area.y(), 3, 1);
        canvas.write(left, " ◄ ", Ink.BUTTON);
        canvas.write(right, " ► ", Ink.BUTTON);
        canvas.fill(area.inset(3, 0), " ", Ink.PLAIN);
        canvas.centre(area.inset(3, 0), value, Ink.STRONG);
        controls.add(new Control(null, left, less, null, null));
        controls.add(new Control(null, right, more, null, null));
    }

    /** The topmost control at a position. */
    Optional<Control> controlAt(int x, int y) {
        for (int i = controls.size() - 1; i >= 0; i--) {
            if (controls.get(i).area().contains(x, y)) {
                return Optional.of(controls.get(i));
            }
        }
        return Optional.empty();
    }

    Optional<Control> focused() {
        return controls.stream()
                .filter(control -> control.id() != null && control.id().equals(desk.focus()))
                .findFirst();
    }
}
