package battleship.screen;

import battleship.computer.Heatmap;
import battleship.flow.scene.Board;
import battleship.flow.scene.Boards;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Level;
import battleship.game.Player;
import battleship.game.Side;
import battleship.game.Size;
import battleship.text.NoticeText;
import battleship.text.ReportText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pages with oceans: placing, battle, one's own ships, the ending and the replay. */
record SeaPage(Frame frame, View.WithBoards view) {
    private static final int BANNER_ROWS = 5;

    void draw(Area body) {
        if (view instanceof View.OwnFleet own) {
            ownFleet(own, body);
            return;
        }
        Boards boards = view.boards();
        boolean over = view instanceof View.Ending;
        int statusRows = over ? 0 : boards.rules().ships().types().size();
        Area room = over ? body.top(body.height() - BANNER_ROWS) : body;
        SeaLayout layout = SeaLayout.of(room, boards.rules().size(), frame.desk().ocean(), statusRows);
        for (Side side : Side.values()) {
            board(boards.get(side), layout.boards().get(side), layout.scale());
            if (!over) {
                new FleetStatus(frame, boards.get(side), placing(side))
                        .draw(layout.status().get(side));
            }
        }
        new SidePanel(frame, view).draw(layout.side());
        if (view instanceof View.Ending ending) {
            int bottom = Math.max(
                    layout.side().bottom(),
                    layout.boards().get(frame.desk().ocean()).bottom());
            banner(
                    ending,
                    body.below(Math.min(room.height(), bottom - body.y())).top(BANNER_ROWS));
        }
    }

    /** The fleet being placed, if it is that side's. */
    private @Nullable Fleet placing(Side side) {
        return view instanceof View.Placement placement
                        && side == placement.boards().focus()
                ? placement.fleet()
                : null;
    }

    private void board(Board board, Area panel, Scale scale) {
        Translations texts = frame.texts();
        Desk desk = frame.desk();
        Side side = board.owner().side();
        boolean active = side == desk.ocean() && (!(view instanceof View.Ending) || desk.focus() == null);
        boolean targeted = active && (view instanceof View.Battle || view instanceof View.Replay);
        Level level = board.owner().player() instanceof Player.Computer computer ? computer.level() : null;
        String owner =
                level == null ? texts.name(board.owner()) : texts.name(board.owner()) + " (" + texts.name(level) + ")";
        String title = targeted ? texts.say("board.target", board.owner()) : owner;
        new BoardPanel(frame, board, scale, active).draw(panel, title, caption(board, active), desk.viewport(side));
    }

    private String caption(Board board, boolean active) {
        Translations texts = frame.texts();
        int total = board.known().rules().ships().total();
        Fleet placing = placing(board.owner().side());
        if (view instanceof View.Placement) {
            return placing == null ? "" : texts.say("screen.placed", placing.size(), total);
        }
        Heatmap heat = board.heat();
        Coordinate cursor = frame.desk().cursor();
        if (active && heat != null && !board.known().mark(cursor).isShot()) {
            return texts.say(
                    "screen.chance", cursor, new NoticeText(texts).chance(heat.chance(cursor), heat.isExact()));
        }
        return texts.say("board.afloat", board.known().afloat().total(), total);
    }

    private void ownFleet(View.OwnFleet own, Area body) {
        Size size = own.boards().rules().size();
        List<String> damage = new ReportText(frame.texts()).damage(own.ocean());
        int listWidth = TextLayout.widest(damage) + 4;
        int width = Math.max(SeaLayout.MIN_PANEL, Math.min(Scale.SMALL.panelWidth(size), body.width() - listWidth));
        Area all = body.centre(width + listWidth, Math.max(Scale.SMALL.panelHeight(size), damage.size() + 2));
        Area panel = new Area(all.x(), all.y(), width, all.height()).top(Scale.SMALL.panelHeight(size));
        board(own.boards().focused(), panel, Scale.SMALL);
        Area list = new Area(all.x() + width, all.y(), all.width() - width, all.height());
        new SidePanel(frame, view).list(list, frame.texts().say("screen.damage"), damage);
    }

    private void banner(View.Ending ending, Area area) {
        Canvas canvas = frame.canvas();
        ReportText reports = new ReportText(frame.texts());
        boolean lost = !ending.boards().isHotSeat() && ending.winner() == Side.TWO;
        Ink ink = lost ? Ink.DEFEAT : Ink.VICTORY;
        canvas.fill(area.top(3), " ", ink);
        canvas.centre(area.row(0), "***  " + reports.banner(ending) + "  ***", ink);
        canvas.centre(area.row(1), reports.outcome(ending.boards(), ending.winner(), ending.resigned()), ink);
        canvas.centre(area.row(2), reports.score(ending.boards()), ink);
        for (Side side : Side.values()) {
            canvas.centre(area.row(3 + side.ordinal()), reports.accuracy(ending, side), Ink.PLAIN);
        }
    }
}
