package battleship.screen;

import battleship.flow.scene.View;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import battleship.theme.Style;
import java.util.List;

/** Draws a whole frame: the bar on top, the scene's page, and the lines that ask and advise at the bottom. */
final class Composer {
    static final int MIN_COLUMNS = 60;
    static final int MIN_ROWS = 20;

    private static final int MESSAGE_ROWS = 2;
    private static final int FOOTER_ROWS = 3;

    private Composer() {}

    static boolean fits(int columns, int rows) {
        return columns >= MIN_COLUMNS && rows >= MIN_ROWS;
    }

    static Frame compose(Desk desk, Style style, int columns, int rows) {
        Frame frame = new Frame(new Canvas(columns, rows), desk, style);
        Area window = frame.canvas().area();
        if (!fits(columns, rows)) {
            List<String> lines = TextLayout.wrap(frame.texts().say("screen.tooSmall", MIN_COLUMNS, MIN_ROWS), columns);
            for (int i = 0; i < lines.size(); i++) {
                frame.canvas().centre(window.centre(columns, lines.size()).below(i), lines.get(i), Ink.STRONG);
            }
            return frame;
        }
        Area aboveFooter = window.below(1).top(rows - 1 - FOOTER_ROWS);
        TitleBar.draw(frame, window.row(0));
        page(frame, aboveFooter.top(aboveFooter.height() - MESSAGE_ROWS));
        Messages.draw(frame, aboveFooter.inset(1, 0), MESSAGE_ROWS);
        Dialogs.draw(frame, aboveFooter);
        Footer.draw(frame, window.below(rows - FOOTER_ROWS).inset(1, 0));
        return frame;
    }

    private static void page(Frame frame, Area body) {
        View view = frame.scene().view();
        if (view instanceof View.Welcome || view instanceof View.Options) { new LobbyPage(frame).draw(body);
        } else if (view instanceof View.OceanSize sizing) {
            new SizePage(frame, sizing.offered()).draw(body);
        } else if (view instanceof View.Ships mustering) {
            new SetPage(frame, mustering).draw(body);
        } else if (view instanceof View.ReviewSummary verdict) {
            new VerdictPage(frame, verdict).draw(body);
        } else if (view instanceof View.WithBoards sea) {
            new SeaPage(frame, sea).draw(body);
        }
    }
}
