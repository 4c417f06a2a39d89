package battleship.screen.widget;

import battleship.flow.intent.Command;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.screen.canvas.Area;
import battleship.text.NoticeText;
import battleship.text.PromptText;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is drawn over a page and takes its keys: the player menu, confirmations and reports. */
public final class Dialogs {
    /** A notice, the question and the keys. */
    public static final int FOOTER_ROWS = 3;

    private static final int TEXT_WIDTH = 72;
    private static final int MARGIN = 3;

    private Dialogs() {}

    /** All but the rows that stay for a notice, the question and the keys. */
    private static Area room(Frame frame) {
        return frame.body().above(FOOTER_ROWS);
    }

    public static void draw(Frame frame, @Nullable OpenReport report) {
        Area room = room(frame);
        frame.controls().clear();
        frame.grids().clear();
        frame.canvas().dim(room);

        Prompt prompt = frame.scene().prompt();
        if (report != null) {
            List<String> paragraphs = new NoticeText(frame.texts()).tell(report.report());
            Area inside = report.report() instanceof Notice.EnemyLosses losses
                    ? new LossesBox(frame, losses).draw(room, paragraphs)
                    : text(frame, room, paragraphs.get(0), paragraphs.subList(1, paragraphs.size()), report.top());
            frame.canvas().centre(inside.lastRows(1), "[" + frame.texts().say("button.close") + "]", frame.highlight());
        } else if (prompt.choices().isEmpty()) {
            buttons(frame, text(frame, room, "", List.of(new PromptText(frame.texts()).question(prompt)), 0));
        } else {
            List<String> entries = ChoiceList.lines(frame, true);
            Area box = room.centre(TextLayout.widest(entries) + 2 * MARGIN + 2, entries.size() + 5);
            Area inside = frame.canvas().box(box, frame.texts().say("screen.menu"), frame.accent());
            ChoiceList.draw(frame, inside.above(1).inset(1, inside.height() > entries.size() + 2 ? 1 : 0), true);
            buttons(frame, inside);
        }
    }

    /** A box of text with its last row left free; returns its inside. */
    private static Area text(Frame frame, Area room, String title, List<String> paragraphs, int top) {
        List<String> lines = paragraphs.stream()
                .flatMap(paragraph ->
                        TextLayout.wrap(paragraph, Math.min(TEXT_WIDTH, room.width() - 2 * MARGIN)).stream())
                .toList();
        Area box =
                room.centre(Math.max(TextLayout.widest(lines), TextLayout.width(title)) + 2 * MARGIN, lines.size() + 5);
        Area inside = frame.canvas().box(box, title, frame.accent());
        Area body = inside.inset(MARGIN - 1, 0).above(1).below(inside.height() > lines.size() + 1 ? 1 : 0);
        int first = Math.min(top, Math.max(0, lines.size() - body.height()));
        frame.scrolls(body, first, lines.size());
        for (int i = first; i < lines.size(); i++) {
            frame.canvas().write(body.row(i - first), lines.get(i), Ink.PLAIN);
        }
        frame.canvas().write(inside.row(0).lastColumns(1), first > 0 ? "▲" : "", Ink.STRONG);
        frame.canvas()
                .write(inside.lastRows(1).lastColumns(1), lines.size() - first > body.height() ? "▼" : "", Ink.STRONG);
        return inside;
    }

    /** The prompt's buttons, centred on the area's last row. */
    private static void buttons(Frame frame, Area area) {
        List<Command> commands = frame.scene().prompt().buttons();
        int x = area.centre(
                        commands.stream()
                                        .mapToInt(command -> TextLayout.width(frame.label(command)) + 4)
                                        .sum()
                                - 2,
                        1)
                .x();
        for (Command command : commands) {
            x = frame.button(x, area.bottom() - 1, command) + 2;
        }
    }
}
