package battleship.screen.board;

import battleship.flow.scene.Boards;
import battleship.flow.scene.Notice;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.screen.art.Area;
import battleship.screen.widget.Frame;
import battleship.screen.widget.HitMap;
import battleship.terminal.Input;
import java.util.List;

/** Both oceans of a game with their fleets and the log, and the cursors and scrolling that last as long as it does. */
public final class OceanPair {
    /** The columns of the most that a player can say at once, with a short name in front. */
    private static final int LONG_WORDS = 120;

    private final Pair<Viewport> viewports;
    private final ShotLog log = new ShotLog();

    /** Opens on each ocean's last shot. */
    public OceanPair(Boards boards) {
        this.viewports = Pair.of(side -> new Viewport(boards.rules().size()));
        for (Side side : Side.values()) {
            boards.get(side).lastShots().forEach(viewports.get(side)::moveTo);
        }
    }

    /** In a hosted game, long words that do not fit the row under the title are shown whole among the news. */
    public static OceanLayout layout(Frame frame, Boards boards) {
        Area body = frame.body();
        boolean wordsAmongNews = frame.scene().other() != null && body.width() < LONG_WORDS;
        OceanLayout.Needs needs = OceanLayout.Needs.ofBattle(boards.rules(), boards.viewer());
        return OceanLayout.best(body, boards.rules().size(), needs.withMoreNews(wordsAmongNews ? LONG_WORDS : 0));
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

    /** Scrolls for the wheel or a click beside an ocean, and tells whether an ocean was scrolled. */
    public boolean scrollWith(Input.Mouse mouse, HitMap map) {
        log.scrollWith(mouse, map.list());
        return map.grids().stream().anyMatch(grid -> viewport(grid.owner()).scrollWith(mouse, grid));
    }

    public void startFrom(HitMap map) {
        map.grids().forEach(grid -> viewport(grid.owner()).startFrom(grid));
    }

    /** The ocean with the cursor is drawn last, since the two may share their row numbers. */
    public static void drawOceans(Frame frame, OceanLayout layout, Boards boards, Pair<BoardLook> looks) {
        Side last = looks.get(boards.focus().other()).pointer() != null
                ? boards.focus().other()
                : boards.focus();
        for (Side side : List.of(last.other(), last)) {
            BoardPanel panel = new BoardPanel(frame, looks.get(side), layout.panel(side));
            Area inHeading = panel.heading(boards);
            panel.draw();
            Area strip = layout.panel(side).strip();
            new FleetStrip(frame, looks.get(side).board()).draw(strip.height() > 0 ? strip : inHeading);
        }
    }

    /** The log and the legend get what the oceans leave. */
    public void draw(Frame frame, OceanLayout layout, Boards boards, Pair<BoardLook> looks) {
        drawOceans(frame, layout, boards, looks);
        log.draw(frame, layout, boards);
    }
}
