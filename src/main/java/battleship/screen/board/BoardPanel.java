package battleship.screen.board;

import battleship.computer.Heatmap;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Seat;
import battleship.flow.scene.Tile;
import battleship.game.Coordinate;
import battleship.game.Player;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.game.Side;
import battleship.game.Size;
import battleship.game.TargetView;
import battleship.screen.art.Area;
import battleship.screen.widget.Frame;
import battleship.text.ReportText;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Palette;
import java.util.List;

/** Draws one ocean under a heading that says whose it is: its cells, their labels, and arrows to the rows out of sight. */
public record BoardPanel(Frame frame, BoardLook look, Panel panel) {
    public Grid draw() {
        int rows = panel.cells().height() / panel.shape().height();
        Grid grid = new Grid(
                look.board().owner().side(),
                look.board().size(),
                panel,
                look.viewport().topInView(rows, look.toShow()));
        frame.grids().add(grid);
        new OceanCells(frame.canvas().clippedTo(grid.cells()), frame.style(), frame.texts(), grid, look).draw();
        labels(grid);
        arrow(grid.margin().row(0), "▲", 0, grid.top());
        arrow(grid.margin().lastRows(1), "▼", grid.top() + rows, grid.size().height());
        return grid;
    }

    /**
     * A line in the owner's colour, heavy for the ocean in play. The first caption that leaves room for the title ends
     * it; with the last one, the title gives way to the owner's name. Returns the part of the line between the two.
     */
    public Area heading(Boards boards, List<String> captions, Ink captionInk) {
        Seat owner = look.board().owner();
        Area row = panel.heading();
        String title = title(frame.texts(), boards, owner);
        String caption = captions.stream()
                .filter(text -> TerminalText.width(title + text) + 2 <= row.width())
                .findFirst()
                .orElse(captions.get(captions.size() - 1));
        int room = row.width() - TerminalText.width(caption) - 1;
        String shown = TerminalText.width(title) <= room ? title : frame.texts().name(owner);
        frame.canvas().fill(row, look.active() ? "━" : "─", look.active() ? Ink.of(owner.side()) : Ink.RULE);
        Area free = frame.canvas().write(row.left(room + 1), TerminalText.fit(shown, room) + " ", Ink.of(owner.side()));
        frame.canvas().write(frame.canvas().write(row.after(room), " ", Ink.PLAIN), caption, captionInk);
        return free.left(free.width() - 1).after(1);
    }

    /** With the number of ships afloat, which becomes an alarm when one is left. */
    public Area heading(Boards boards) {
        Translations texts = frame.texts();
        if (boards.isPlacing(look.board().owner().side())) {
            return heading(boards, List.of(texts.say("board.placing"), "…"), Ink.FAINT);
        }
        TargetView known = look.board().known();
        int all = known.rules().ships().total();
        int afloat = known.afloat().total();
        Heatmap heat = look.board().heat();
        if (heat != null && afloat > 0) {
            Coordinate cursor = look.viewport().cursor();
            Coordinate cell = look.pointer() == null || known.mark(cursor).isShot()
                    ? heat.best(1).get(0)
                    : cursor;
            return heading(
                    boards,
                    List.of(cell + " " + (heat.isExact() || Translations.isBound(heat.chance(cell)) ? "" : "~")
                            + texts.name(heat.chance(cell))),
                    Ink.STRONG);
        }
        return afloat == 1 && all > 1
                ? heading(boards, List.of(" " + texts.say("screen.lastShip") + " "), Ink.BAD_NEWS)
                : heading(
                        boards,
                        List.of(
                                texts.say("screen.afloat", afloat, all),
                                texts.say("screen.afloat.short", afloat),
                                afloat + "/" + all),
                        Ink.FAINT);
    }

    /** A shot that the board does not hold yet, with its result and its shooter's cursor. */
    public static void drawLanded(Frame frame, Grid grid, Shot shot, Side shooter) {
        CellArt art = new CellArt(frame.canvas().clippedTo(grid.cells()), frame.style());
        Area cell = grid.areaOf(shot.cell());
        art.ground(cell, Tile.WATER, Palette.SEA);
        art.mark(cell, shot.result().isHit() ? Tile.HIT : Tile.MISS, true);
        if (shot.result() instanceof ShotResult.Miss miss && miss.isContact()) {
            art.label(cell, String.valueOf(miss.distance()), Ink.contact(miss.distance()));
        }
        if (cell.width() > 2) {
            art.cursor(cell, shooter, false);
        }
    }

    private static String title(Translations texts, Boards boards, Seat owner) {
        return owner.player() instanceof Player.Computer computer
                ? texts.say("screen.computersFleet", computer.level())
                : new ReportText(texts).fleetName(boards, owner.side());
    }

    private void labels(Grid grid) {
        Coordinate cursor = look.viewport().cursor();
        for (int column = 0; column < grid.size().width(); column++) {
            Coordinate cell = new Coordinate(column, grid.top());
            Area label = new Area(
                    grid.areaOf(cell).x(), grid.cells().y() - 1, grid.shape().width(), 1);
            Ink ink = labelInk(cursor.column() == column);
            frame.canvas().fill(label, " ", ink);
            frame.canvas().centre(label, cell.columnName(), ink);
        }
        for (int row = grid.top(); row < grid.top() + grid.rows(); row++) {
            Coordinate cell = new Coordinate(0, row);
            frame.canvas()
                    .write(
                            panel.numbers().x(),
                            CellArt.middle(grid.areaOf(cell)).y(),
                            TerminalText.padLeft(cell.rowName(), 2),
                            labelInk(cursor.row() == row));
        }
    }

    private Ink labelInk(boolean atCursor) {
        return atCursor && look.pointer() != null ? Ink.bandOf(look.pointer()) : look.active() ? Ink.PLAIN : Ink.FAINT;
    }

    /** It is red when an open hit lies in those rows. */
    private void arrow(Area at, String arrow, int from, int to) {
        Size size = look.board().size();
        if (from < to) {
            boolean hit = size.cells().subList(from * size.width(), to * size.width()).stream()
                    .anyMatch(cell -> look.board().tile(cell) == Tile.HIT);
            frame.canvas().write(at, arrow, hit ? Ink.HIT : Ink.CHOSEN);
        }
    }
}
