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

/** The list of ships beside the ocean. Choosing an entry picks up a ship of that type, even one already placed. */
record ShipList(View.Placement view) {
    /** The columns for the arrow in front of a name, and for a count such as 2/4 after it. */
    private static final int AROUND_NAME = 6;

    private static final int COLUMNS = 28;
    private static final int PICTURE_WIDTH = 21;

    /**
     * Returns the width of the list. It drops its pictures if the ocean can then have cells two columns wide, which are
     * much easier to read.
     */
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
        int rowsPerType = area.width() >= nameWidth + PICTURE_WIDTH
                ? Math.max(1, Math.min(frame.style().hasPixels() ? 3 : 1, (area.height() - 1) / types.size()))
                : 1;

        Area rest = area.height() > rowsPerType * types.size() ? area.below(1) : area;
        for (ShipType type : types) {
            row(frame, rest.top(rowsPerType), type, nameWidth);
            rest = rest.below(rowsPerType);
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
        frame.controls().add(Control.mouseOnly(Control.Kind.ENTRY, rows, take));
        frame.entry(new Control(Control.Kind.ENTRY, type, label, take), name, ink);
        if (type == view.next() && !frame.isFocused(type)) {
            frame.canvas().write(label, "►", ink);
        }
        ShipArt.Look look = type == view.next()
                ? ShipArt.Look.chosen(view.boards().focus())
                : left > 0 ? ShipArt.Look.AFLOAT : ShipArt.Look.ABSENT;
        new ShipArt(frame.canvas(), frame.style()).drawType(rows.after(nameWidth + 1), type, look);
    }
}
