package battleship.screen.widget;

import battleship.flow.Command;
import battleship.flow.report.Block;
import battleship.flow.scene.Prompt;
import battleship.screen.art.Area;
import battleship.screen.report.ReportBox;
import battleship.text.PromptText;
import battleship.text.TerminalText;
import java.util.List;

/** What is drawn over a page and takes its keys: the player menu, confirmations and reports. */
public final class Dialogs {
    /** A notice, the question and the keys. */
    public static final int FOOTER_ROWS = 3;

    private static final int MARGIN = 3;

    private Dialogs() {}

    /** Dims the page and takes its controls away. Returns the room for the dialog, which leaves the footer free. */
    private static Area cover(Frame frame) {
        Area room = frame.body().above(FOOTER_ROWS);
        frame.controls().clear();
        frame.grids().clear();
        frame.canvas().dim(room);
        return room;
    }

    public static void drawReport(Frame frame, List<Block> blocks, ListWidget list) {
        Area inside = ReportBox.draw(frame, cover(frame), blocks, list, 1);
        frame.canvas().centre(inside.lastRows(1), "[" + frame.texts().say("button.close") + "]", frame.highlight());
    }

    public static void drawQuestion(Frame frame) {
        Area room = cover(frame);
        Prompt prompt = frame.scene().prompt();
        if (prompt.choices().isEmpty()) {
            Block question = new Block.Paragraph(new PromptText(frame.texts()).question(prompt));
            buttons(frame, ReportBox.draw(frame, room, List.of(question), ListWidget.toRead(), 1));
        } else {
            List<String> entries = ChoiceList.lines(frame, true);
            Area box = room.centre(TerminalText.widest(entries) + 2 * MARGIN + 2, entries.size() + 5);
            Area inside = frame.canvas().box(box, frame.texts().say("screen.menu"), frame.accent());
            ChoiceList.draw(frame, inside.above(1).inset(1, inside.height() > entries.size() + 2 ? 1 : 0), true);
            buttons(frame, inside);
        }
    }

    /** The prompt's buttons, centred on the area's last row. */
    private static void buttons(Frame frame, Area area) {
        List<Command> commands = frame.scene().prompt().buttons();
        int x = area.centre(
                        commands.stream()
                                        .mapToInt(command -> TerminalText.width(frame.label(command)) + 4)
                                        .sum()
                                - 2,
                        1)
                .x();
        for (Command command : commands) {
            x = frame.button(x, area.bottom() - 1, command) + 2;
        }
    }
}
