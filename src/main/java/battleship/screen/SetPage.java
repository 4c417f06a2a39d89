package battleship.screen;

import battleship.flow.intent.Intent;
import battleship.flow.phase.setup.SetChoice;
import battleship.flow.scene.View;
import battleship.game.Rules;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.layout.Fit;
import battleship.text.RefusalText;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import java.util.List;

/** The ship set: the ready-made ones, a counter for each type, and whether the fleet fits. */
record SetPage(Frame frame, View.Ships mustering) {
    private static final int WIDTH = 66;
    private static final int NAME_WIDTH = 22;
    private static final int HULL_WIDTH = 13;
    private static final int STEPPER_WIDTH = 11;

    void draw(Area body) {
        int menuRows = frame.scene().prompt().choices().size();
        ShipType[] types = ShipType.values();
        Area page = body.centre(WIDTH, SetChoice.values().length + types.length + 5);
        MenuList.draw(frame, page.top(menuRows));
        Area counters = page.below(SetChoice.values().length + 1).top(types.length + 2);
        Area inside = frame.canvas()
                .box(
                        counters,
                        TextLayout.capitalise(
                                frame.texts().name(mustering.offered().ships())),
                        false);
        for (ShipType type : types) {
            counter(type, inside.row(type.ordinal()).centre(NAME_WIDTH + HULL_WIDTH + STEPPER_WIDTH, 1));
        }
        String verdict = new RefusalText(frame.texts()).fit(mustering.offered(), mustering.fit());
        List<String> lines = TextLayout.wrap(verdict, body.width() - 2);
        for (int i = 0; i < lines.size(); i++) {
            Area row = body.below(counters.bottom() - body.y() + i);
            frame.canvas().centre(row, lines.get(i), mustering.fit() == Fit.FITS ? Ink.GOOD : Ink.ERROR);
        }
    }

    private void counter(ShipType type, Area row) {
        int count = mustering.offered().ships().count(type);
        Intent less = draft(type, Math.max(0, count - 1));
        Intent more = draft(type, Math.min(ShipSet.MAX_COUNT, count + 1));
        Area label = new Area(row.x(), row.y(), NAME_WIDTH - 1, 1);
        String name = TextLayout.capitalise(frame.texts().name(type));
        frame.entry(new Control(type, label, draft(type, count), less, more), name);
        if (type == mustering.counting()) {
            frame.canvas().write(label, "► " + name, Ink.ACCENT);
        }
        String hull = (count == 0 ? "□ " : "■ ").repeat(type.length());
        frame.canvas().write(row.x() + NAME_WIDTH, row.y(), hull, count == 0 ? Ink.FAINT : Ink.SHIP_TEXT);
        frame.stepper(
                new Area(row.right() - STEPPER_WIDTH, row.y(), STEPPER_WIDTH, 1), String.valueOf(count), less, more);
    }

    private Intent draft(ShipType type, int count) {
        Rules rules = mustering.offered();
        return new Intent.Offer(rules.with(rules.ships().with(type, count)));
    }
}
