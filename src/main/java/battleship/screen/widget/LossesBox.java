package battleship.screen.widget;

import battleship.flow.scene.Board;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Tile;
import battleship.game.ShipType;
import battleship.screen.board.FleetStrip;
import battleship.screen.board.ShipArt;
import battleship.screen.canvas.Area;
import battleship.text.ReportText;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Enemy destruction: each type's silhouette, length and losses. It is drawn from the announced results alone. */
record LossesBox(Frame frame, Notice.EnemyLosses losses) {
    private static final int WIDTH = 72;
    private static final int PICTURE = 21;

    /** The total above the button, with a row between them and the box's two edges. */
    private static final int OTHER_ROWS = 5;

    /** The first paragraph is the title, and the last the total. Returns the box's inside. */
    Area draw(Area room, List<String> paragraphs) {
        List<ShipType> types = losses.known().rules().ships().types();
        int pitch = Math.max(1, Math.min(3, (room.height() - OTHER_ROWS) / types.size()));
        Area inside = frame.canvas()
                .box(room.centre(WIDTH, pitch * types.size() + OTHER_ROWS + 1), paragraphs.get(0), frame.accent());
        Area list = inside.inset(1, 0).above(3).lastRows(pitch * types.size());
        int names = TextLayout.widest(types.stream().map(this::name).toList());
        int states = TextLayout.widest(types.stream().map(this::state).toList());
        // The words come before the pictures, and on two rows the losses can go under the name.
        int picture = Math.min(PICTURE, list.width() - (pitch > 1 ? Math.max(names, states) : names + states + 1) - 1);
        for (int i = 0; i < types.size(); i++) {
            entry(
                    list.below(i * pitch).top(Math.min(2, pitch)),
                    types.get(i),
                    picture,
                    picture + names + states + 2 <= list.width());
        }
        frame.paragraph(inside.inset(1, 0).lastRows(3).top(2), paragraphs.get(paragraphs.size() - 1), Ink.PLAIN);
        return inside;
    }

    private String name(ShipType type) {
        return frame.texts().say("shipOfLength", type);
    }

    private String state(ShipType type) {
        return new ReportText(frame.texts()).losses(losses.known(), type);
    }

    private void entry(Area rows, ShipType type, int picture, boolean stateBeside) {
        int all = losses.known().rules().ships().count(type);
        int afloat = losses.known().afloat().count(type);
        new ShipArt(frame.canvas(), frame.style())
                .drawType(rows.left(picture), type, afloat > 0 ? ShipArt.Look.AFLOAT : ShipArt.Look.WRECK);
        Area text = rows.after(picture + 1);
        frame.canvas().write(text, name(type), afloat > 0 ? Ink.STRONG : Ink.FAINT);
        frame.canvas()
                .write(
                        stateBeside ? text.lastColumns(TextLayout.width(state(type))) : text.row(1),
                        state(type),
                        afloat == 0 ? Ink.GOOD : Ink.PLAIN);
        Area rest = text.row(1);
        FleetStrip strip =
                new FleetStrip(frame, Board.blank(losses.enemy(), losses.known().rules()));
        // Named hits do not say where along a ship they fell, nor on which of its type.
        int hits = afloat == 1 ? losses.known().openHitsOn(type).size() : 0;
        for (int i = 0; stateBeside && i < all && all * (type.length() + 1) <= text.width(); i++) {
            List<Tile> cells = new ArrayList<>(Collections.nCopies(type.length(), i < afloat ? Tile.SHIP : Tile.WRECK));
            Collections.fill(cells.subList(0, i == 0 ? hits : 0), Tile.HIT);
            rest = strip.drawShip(rest, cells).after(1);
        }
    }
}
