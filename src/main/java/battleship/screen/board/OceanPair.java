package battleship.screen.board;

import battleship.computer.Heatmap;
import battleship.flow.scene.Board;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Seat;
import battleship.flow.scene.Tile;
import battleship.game.Coordinate;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Side;
import battleship.game.Size;
import battleship.screen.canvas.Area;
import battleship.screen.widget.Frame;
import battleship.terminal.input.Input;
import battleship.text.NoticeText;
import battleship.text.ReportText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Symbols;
import java.util.List;

/** Both oceans of a game with their fleets and the log, and the cursors and scrolling that last as long as it does. */
public final class OceanPair {
    private final Pair<Viewport> viewports;
    private final ShotLog log = new ShotLog();

    /** Opens on each ocean's last shot. */
    public OceanPair(Boards boards) {
        this.viewports = Pair.of(side -> new Viewport(boards.rules().size()));
        for (Side side : Side.values()) {
            boards.get(side).lastShots().forEach(viewports.get(side)::moveTo);
        }
    }

    public Viewport viewport(Side owner) {
        return viewports.get(owner);
    }

    /** Brings the view to where a volley ended. */
    public void follow(Notice.Fired fired) {
        fired.shots().forEach(shot -> viewport(fired.shooter().side().other()).moveTo(shot.cell()));
        log.toLatest();
    }

    public BoardLook look(Boards boards, Side owner, boolean active) {
        return BoardLook.of(boards.get(owner), viewport(owner), active);
    }

    /** The wheel, and the overview's clicks. Tells whether an ocean took the mouse. */
    public boolean scrollWith(Input.Mouse mouse, Frame frame, PairLayout layout, Boards boards) {
        log.scrollWith(mouse, layout.log(), boards, frame.texts());
        return frame.grids().stream().anyMatch(grid -> grid.scrollWith(mouse));
    }

    public void draw(Frame frame, PairLayout layout, Boards boards, Pair<BoardLook> looks) {
        drawOceans(frame, layout, boards, looks);
        log.draw(frame, layout.log(), boards);
    }

    /** Leaves the log's place to the caller. */
    public void drawOceans(Frame frame, PairLayout layout, Boards boards, Pair<BoardLook> looks) {
        for (Side side : Side.values()) {
            BoardLook look = looks.get(side);
            BoardPanel panel = new BoardPanel(frame, look);
            Area large = layout.panels().get(side);
            Area small = layout.overviews().get(side);
            Size size = look.board().size();
            Area overview = small.below(1).centre(size.width(), Overview.rows(size));
            String title = title(frame.texts(), boards, side);
            Grid grid = null;
            if (large.height() > 0) {
                grid = panel.draw(large, layout.scale(), overview);
                panel.heading(large.after(Scale.LABEL_COLUMNS), title, caption(frame.texts(), look));
            }
            if (small.height() > 0) {
                Overview.draw(frame, overview, look, grid);
                panel.heading(small, title, afloat(look.board()));
            }
            new FleetStrip(frame, look.board()).draw(layout.strips().get(side));
        }
        if (!layout.scale().hasSprites(frame.style())) {
            legend(frame, layout.legend(), boards);
        }
    }

    public static String title(Translations texts, Boards boards, Side owner) {
        Seat seat = boards.seat(owner);
        if (seat.player() instanceof Player.Computer computer) {
            return texts.say("screen.computersFleet", computer.level());
        }
        return new ReportText(texts).fleetName(boards, owner);
    }

    private static String caption(Translations texts, BoardLook look) {
        Heatmap heat = look.board().heat();
        Coordinate cursor = look.viewport().cursor();
        if (look.pointer() == null
                || heat == null
                || look.board().known().mark(cursor).isShot()) {
            return afloat(look.board());
        }
        return texts.say("screen.chance", cursor, new NoticeText(texts).chance(heat.chance(cursor), heat.isExact()));
    }

    private static String afloat(Board board) {
        return board.known().afloat().total() + "/"
                + board.known().rules().ships().total();
    }

    /** Pictures explain themselves; symbols get a line. */
    private static void legend(Frame frame, Area row, Boards boards) {
        List<Tile> tiles = Symbols.legend(boards.rules()).stream()
                .filter(tile -> tile != Tile.SHIP)
                .toList();
        String last = frame.texts().say("screen.lastShot");
        int width = tiles.stream()
                        .mapToInt(tile -> TextLayout.width(frame.texts().name(tile)) + 5)
                        .sum()
                + TextLayout.width(last)
                + 2;
        Area rest = row.centre(width, 1);
        for (Tile tile : tiles) {
            rest = frame.canvas()
                    .write(
                            rest,
                            Symbols.of(tile),
                            tile == Tile.MISS || tile == Tile.DEDUCED ? Ink.MISS_TEXT : Ink.HIT_TEXT);
            rest = frame.canvas()
                    .write(rest.after(1), frame.texts().name(tile), Ink.FAINT)
                    .after(3);
        }
        frame.canvas().write(rest, SymbolCells.LAST_SHOT + " " + last, Ink.FAINT);
    }
}
