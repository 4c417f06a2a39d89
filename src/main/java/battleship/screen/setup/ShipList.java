package battleship.screen.setup;

import battleship.flow.Intent;
import battleship.flow.report.Help;
import battleship.flow.scene.View;
import battleship.game.Fleet;
import battleship.game.ShipType;
import battleship.screen.art.Area;
import battleship.screen.board.ShipArt;
import battleship.screen.widget.Control;
import battleship.screen.widget.Frame;
import battleship.text.TerminalText;
import battleship.theme.Ink;
import java.util.List;

/** The ships to place, beside the ocean. Choosing one takes it in hand, from the list or from where it lies. */
record ShipList(View.Placement view) {
    /** The mark in front of a name, and a count such as 2/4 behind it. */
    private static final int AROUND_NAME = 6;

    private static final int COLUMNS = 28;
    private static final int PICTURE_WIDTH = 21;

    /** The list gives up its pictures if it then fits beside cells of two columns, which are much easier to read. */
    int columns(Frame frame, int besideWideCells) {
        return besideWideCells >= widestLabel(frame) ? Math.min(COLUMNS, besideWideCells) : COLUMNS;
    }

    private int widestLabel(Frame frame) {
        List<ShipType> types = view.fleet().rules().ships().types();
        return AROUND_NAME
                + TerminalText.widest(types.stream().map(frame.texts()::name).toList());
    }

    void draw(Frame frame, Area area) {
        Fleet fleet = view.fleet();
        List<ShipType> types = fleet.rules().ships().types();
        int nameWidth = Math.min(area.width(), widestLabel(frame));
        int pitch = area.width() >= nameWidth + PICTURE_WIDTH
                ? Math.max(1, Math.min(frame.style().hasPixels() ? 3 : 1, (area.height() - 1) / types.size()))
                : 1;

        Area rest = area.height() > pitch * types.size() ? area.below(1) : area;
        for (ShipType type : types) {
            row(frame, rest.top(pitch), type, nameWidth);
            rest = rest.below(pitch);
        }
        String rules = Help.rules(frame.texts(), fleet.rules());
        Area under = rest.below(1).after(2);
        if (TerminalText.wrap(rules, under.width()).size() <= under.height()) {
            frame.paragraph(under, rules, Ink.FAINT);
        }
    }

    private void row(Frame frame, Area rows, ShipType type, int nameWidth) {
        Fleet fleet = view.fleet();
        int all = fleet.rules().ships().count(type);
        int left = fleet.unplaced().count(type);
        Intent take = left > 0
                ? new Intent.ChooseShip(type)
                : fleet.ships().stream()
                        .filter(ship -> ship.type() == type)
                        .<Intent>map(ship -> new Intent.Lift(ship.origin()))
                        .findFirst()
                        .orElseThrow();
        Area label = rows.row((rows.height() - 1) / 2).left(nameWidth);
        String count = all > 1 ? " " + (all - left) + "/" + all : "";
        String name = TerminalText.fit(frame.texts().name(type), nameWidth - 2 - count.length()) + count;
        Ink ink = type == view.next() ? frame.accent() : left > 0 ? Ink.PLAIN : Ink.FAINT;
        frame.controls().add(new Control(Control.Kind.ENTRY, null, rows, take, null, null));
        frame.entry(Control.entry(type, label, take), name, ink);
        if (type == view.next() && !frame.isFocused(type)) {
            frame.canvas().write(label, "►", ink);
        }
        ShipArt.Look look = type == view.next()
                ? ShipArt.Look.chosen(view.boards().focus())
                : left > 0 ? ShipArt.Look.AFLOAT : ShipArt.Look.ABSENT;
        new ShipArt(frame.canvas(), frame.style()).drawType(rows.after(nameWidth + 1), type, look);
    }
}
