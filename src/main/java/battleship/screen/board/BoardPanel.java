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

/** Draws one ocean: its heading, its cells and their labels, and arrows if some rows are scrolled out of sight. */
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
     * Draws the heading: a title, a line and a caption. It uses the first caption that fits beside the title. If none
     * does, it uses the last one and shortens the title to the owner's name. Returns the free area between the title
     * and the caption.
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

    /** Draws the heading with the number of ships afloat, or with a cell's chance if the heat map is on. */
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
            String about = heat.isExact() || Translations.isBound(heat.chance(cell)) ? "" : "~";
            return heading(boards, List.of(cell + " " + about + texts.name(heat.chance(cell))), Ink.STRONG);
        }
        if (afloat == 1 && all > 1) {
            return heading(boards, List.of(" " + texts.say("screen.lastShip") + " "), Ink.BAD_NEWS);
        }
        List<String> longestFirst = List.of(
                texts.say("screen.afloat", afloat, all), texts.say("screen.afloat.short", afloat), afloat + "/" + all);
        return heading(boards, longestFirst, Ink.FAINT);
    }

    /** Draws a shot that has landed but is not on the board yet, with its shooter's cursor. */
    public static void drawLanded(Frame frame, Grid grid, Shot shot, Side shooter) {
        CellArt art = new CellArt(frame.canvas().clippedTo(grid.cells()), frame.style());
        Area cell = grid.areaOf(shot.cell());
        art.ground(cell, Tile.WATER, Palette.SEA);
        art.mark(cell, shot.result().isHit() ? Tile.HIT : Tile.MISS, true);
        if (shot.result() instanceof ShotResult.Miss miss && miss.isContact()) {
            art.contact(cell, miss.distance());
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
            int y = CellArt.middle(grid.areaOf(cell)).y();
            String number = TerminalText.padLeft(cell.rowName(), 2);
            frame.canvas().write(panel.numbers().x(), y, number, labelInk(cursor.row() == row));
        }
    }

    private Ink labelInk(boolean atCursor) {
        return atCursor && look.pointer() != null ? Ink.bandOf(look.pointer()) : look.active() ? Ink.PLAIN : Ink.FAINT;
    }

    /**
     * Draws an arrow to the hidden rows, if there are any. It is red if they hold a hit on a ship that is still afloat.
     */
    private void arrow(Area at, String arrow, int from, int to) {
        Size size = look.board().size();
        if (from < to) {
            boolean hit = size.cells().subList(from * size.width(), to * size.width()).stream()
                    .anyMatch(cell -> look.board().tile(cell) == Tile.HIT);
            frame.canvas().write(at, arrow, hit ? Ink.HIT : Ink.CHOSEN);
        }
    }
}
