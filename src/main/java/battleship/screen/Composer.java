package battleship.screen;

import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.screen.battle.ShotPage;
import battleship.screen.report.OpenReport;
import battleship.screen.widget.Dialogs;
import battleship.screen.widget.Footer;
import battleship.screen.widget.Frame;
import battleship.screen.widget.InvitationBand;
import battleship.screen.widget.NewsPanel;
import battleship.screen.widget.Page;
import battleship.screen.widget.TitleBar;
import battleship.text.TerminalText;
import battleship.theme.Ink;
import java.util.List;
import java.util.function.IntFunction;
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
                    TerminalText.wrap(frame.texts().say("screen.tooSmall", MIN_COLUMNS, MIN_ROWS), window.width());
            for (int i = 0; i < lines.size(); i++) {
                frame.canvas()
                        .centre(window.centre(window.width(), lines.size()).row(i), lines.get(i), Ink.STRONG);
            }
            return;
        }
        boolean dialog = report != null || page.scene().question().isDialog();
        TitleBar.draw(frame, window.row(0), page.heading(frame.texts()), page.player());
        Area prompt = page.draw(frame, frame.body());
        if (dialog) {
            prompt = frame.body().inset(1, 0).lastRows(Dialogs.FOOTER_ROWS);
            if (report == null) {
                Dialogs.drawQuestion(frame);
            } else {
                Dialogs.drawReport(
                        frame, report.blocks(frame.texts(), page, () -> uncovered(frame, page)), report.list());
            }
            frame.canvas().fill(prompt.inset(-1, 0), " ", Ink.PLAIN);
        }
        IntFunction<String> keys = columns -> report != null ? report.footer(frame) : page.footer(frame, columns);
        Area news = new Footer(frame, prompt)
                .draw(
                        page.line(),
                        dialog ? List.of() : page.scene().prompt().buttons(),
                        keys,
                        !(page instanceof ShotPage));
        NewsPanel.draw(frame, news, page, dialog ? List.of() : page.lines(frame));
        if (!dialog) {
            page.drawOnTop(frame, prompt);
        }
        InvitationBand.draw(frame);
    }

    private static Frame uncovered(Frame covered, Page<?> page) {
        Area window = covered.canvas().area();
        Frame frame = covered.on(new Canvas(window.width(), window.height()));
        draw(frame, page, null);
        return frame;
    }
}
