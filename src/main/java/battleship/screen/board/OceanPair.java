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

/** Draws both oceans of a game with the shot log, and remembers their cursors and scrolling during the game. */
public final class OceanPair {
    /** The width of the longest chat message, with a short name in front. */
    private static final int LONG_WORDS = 120;

    private final Pair<Viewport> viewports;
    private final ShotLog log = new ShotLog();

    /** Each cursor starts on the last shot at its ocean. */
    public OceanPair(Boards boards) {
        this.viewports = Pair.of(side -> new Viewport(boards.rules().size()));
        for (Side side : Side.values()) {
            boards.get(side).lastShots().forEach(viewports.get(side)::moveTo);
        }
    }

    /** A hosted game keeps more room for news if a long chat message would not fit in the row under the title. */
    public static OceanLayout layout(Frame frame, Boards boards) {
        Area body = frame.body();
        boolean wordsAmongNews = frame.scene().other() != null && body.width() < LONG_WORDS;
        OceanLayout.Needs needs = OceanLayout.Needs.ofBattle(boards.rules(), boards.viewer());
        return OceanLayout.best(body, boards.rules().size(), needs.withMoreNews(wordsAmongNews ? LONG_WORDS : 0));
    }

    public Viewport viewport(Side owner) {
        return viewports.get(owner);
    }

    /** Moves the cursor to the last shot of a volley, and scrolls the log to its end. */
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

    /** Draws the oceans, and then the log and the legend in the room that is left. */
    public void draw(Frame frame, OceanLayout layout, Boards boards, Pair<BoardLook> looks) {
        drawOceans(frame, layout, boards, looks);
        log.draw(frame, layout, boards);
    }
}
