package battleship.screen.board;

import battleship.computer.Heatmap;
import battleship.flow.scene.Board;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Seat;
import battleship.game.Coordinate;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Side;
import battleship.game.Size;
import battleship.screen.canvas.Area;
import battleship.screen.input.Layout;
import battleship.screen.widget.Frame;
import battleship.terminal.input.Input;
import battleship.text.ReportText;
import battleship.text.Translations;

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
    public boolean scrollWith(Input.Mouse mouse, Layout layout) {
        log.scrollWith(mouse, layout.list());
        return layout.grids().stream().anyMatch(grid -> viewport(grid.owner()).scrollWith(mouse, grid));
    }

    public void startFrom(Layout layout) {
        layout.grids().forEach(grid -> viewport(grid.owner()).startFrom(grid));
    }

    public void draw(Frame frame, PairLayout layout, Boards boards, Pair<BoardLook> looks) {
        drawOceans(frame, layout, boards, looks);
        Legend legend = new Legend(frame, boards.rules());
        boolean pictures =
                layout.scale().hasSprites(frame.style()) && layout.log().height() >= 2 * legend.pictureRows();
        log.draw(frame, layout.log().above(pictures ? legend.pictureRows() : 0), boards);
        if (pictures) {
            legend.drawPictures(layout.log().lastRows(legend.pictureRows()));
        }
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
                // Beside its own large view, an overview is named only where the other ocean has one too.
                boolean named =
                        grid == null || layout.overviews().get(side.other()).height() > 0;
                panel.heading(
                        small, named ? title : frame.texts().say("screen.overview"), named ? afloat(look.board()) : "");
            }
            Area strip = layout.strips().get(side);
            boolean unseen = large.height() == 0 && small.height() == 0;
            if (unseen) {
                panel.heading(strip, title, afloat(look.board()));
            }
            new FleetStrip(frame, look.board()).draw(strip.below(unseen ? 1 : 0));
        }
        if (!layout.scale().hasSprites(frame.style())) {
            new Legend(frame, boards.rules()).drawSymbols(layout.legend());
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
        return cursor + " " + (heat.isExact() || Translations.isBound(heat.chance(cursor)) ? "" : "~")
                + texts.name(heat.chance(cursor));
    }

    private static String afloat(Board board) {
        return board.known().afloat().total() + "/"
                + board.known().rules().ships().total();
    }
}
