package battleship.screen;

import battleship.screen.canvas.Area;
import battleship.screen.page.Page;
import battleship.screen.widget.Dialogs;
import battleship.screen.widget.Footer;
import battleship.screen.widget.Frame;
import battleship.screen.widget.InvitationBand;
import battleship.screen.widget.NewsPanel;
import battleship.screen.widget.OpenReport;
import battleship.screen.widget.PromptAreas;
import battleship.screen.widget.TitleBar;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a whole frame: the title bar, the page, and the news, question, buttons and keys where the page wants them. */
final class Composer {
    private static final int MIN_COLUMNS = 60;
    private static final int MIN_ROWS = 20;

    private Composer() {}

    static boolean fits(int columns, int rows) {
        return columns >= MIN_COLUMNS && rows >= MIN_ROWS;
    }

    static void draw(Frame frame, Page<?> page, @Nullable OpenReport report) {
        Area window = frame.canvas().area();
        if (!fits(window.width(), window.height())) {
            List<String> lines =
                    TextLayout.wrap(frame.texts().say("screen.tooSmall", MIN_COLUMNS, MIN_ROWS), window.width());
            for (int i = 0; i < lines.size(); i++) {
                frame.canvas()
                        .centre(window.centre(window.width(), lines.size()).row(i), lines.get(i), Ink.STRONG);
            }
            return;
        }
        boolean dialog = report != null || page.scene().question().isDialog();
        TitleBar.draw(frame, window.row(0), page.heading(frame.texts()), page.player());
        PromptAreas areas = page.draw(frame, frame.body());
        if (dialog) {
            Area footer = frame.body().lastRows(PromptAreas.ROWS_UNDER_NEWS);
            Dialogs.draw(frame, report);
            frame.canvas().fill(footer, " ", Ink.PLAIN);
            Area column = new Area(
                    areas.question().x(),
                    footer.y(),
                    window.width() - areas.question().x(),
                    footer.height());
            areas = new PromptAreas(column.row(0), column.row(1), Area.NONE, column.row(2));
        }
        // A long question takes a row from the news, where those stand right above it.
        boolean wraps = areas.news().bottom() == areas.question().y()
                && areas.news().height() > 0
                && !Footer.fits(frame, areas.question());
        NewsPanel.draw(frame, areas.news().above(wraps ? 1 : 0), page, dialog ? List.of() : page.lines(frame));
        Footer.question(
                frame,
                wraps
                        ? new Area(
                                areas.question().x(),
                                areas.question().y() - 1,
                                areas.question().width(),
                                2)
                        : areas.question(),
                page.line());
        Footer.buttons(frame, areas.buttons());
        String keys = page.isTyping() ? "typing" : report != null ? "report" : dialog ? "choose" : page.keys(frame);
        Footer.keys(frame, areas.keys(), frame.advice("keys." + keys));
        if (!dialog) {
            page.drawOnTop(frame, frame.body());
        }
        InvitationBand.draw(frame);
    }
}
