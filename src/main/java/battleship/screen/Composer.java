package battleship.screen;

import battleship.flow.Command;
import battleship.flow.report.Block;
import battleship.flow.scene.Boards;
import battleship.flow.scene.MatchScore;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.screen.battle.ShotPage;
import battleship.screen.report.OpenReport;
import battleship.screen.report.ReportBox;
import battleship.screen.widget.ChoiceList;
import battleship.screen.widget.Footer;
import battleship.screen.widget.Frame;
import battleship.screen.widget.InvitationBand;
import battleship.screen.widget.ListWidget;
import battleship.screen.widget.NewsPanel;
import battleship.screen.widget.Page;
import battleship.text.MatchText;
import battleship.text.PromptText;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.EnumSet;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Draws a whole frame: the title bar, the page, any dialog or report over it, and the news and footer. */
final class Composer {
    private static final int MIN_COLUMNS = 60;
    private static final int MIN_ROWS = 20;
    private static final int MENU_MARGIN = 3;

    private Composer() {}

    static boolean fits(Area window) {
        return window.width() >= MIN_COLUMNS && window.height() >= MIN_ROWS;
    }

    static void draw(Frame frame, @Nullable OpenReport report) {
        Area window = frame.canvas().area();
        if (!fits(window)) {
            List<String> lines =
                    TerminalText.wrap(frame.texts().say("screen.tooSmall", MIN_COLUMNS, MIN_ROWS), window.width());
            frame.centre(window.centre(window.width(), lines.size()), lines, Ink.STRONG);
            return;
        }
        Page<?> page = frame.page();
        boolean covered = report != null || page.scene().question().isDialog();
        drawTitleBar(frame, window.row(0));
        Area prompt = page.draw(frame, frame.body());
        if (covered) {
            prompt = frame.body().inset(1, 0).lastRows(Footer.DIALOG_ROWS);
            if (report == null) {
                drawDialog(frame);
            } else {
                report.draw(frame, cover(frame), () -> uncovered(frame));
            }
            frame.canvas().fill(prompt.inset(-1, 0), " ", Ink.PLAIN);
        }
        IntFunction<String> keys = columns -> report != null ? report.footer(frame) : page.footer(frame, columns);
        List<Command> buttons = covered ? List.of() : page.scene().prompt().buttons();
        Area news = new Footer(frame, buttons, keys, !(page instanceof ShotPage)).draw(prompt);
        NewsPanel.draw(frame, news, covered ? List.of() : page.lines(frame));
        if (!covered) {
            page.drawOnTop(frame, prompt);
        }
        InvitationBand.draw(frame);
    }

    /** Draws the same page without its report, on a spare canvas. */
    private static Frame uncovered(Frame covered) {
        Area window = covered.canvas().area();
        Frame frame = covered.on(new Canvas(window.width(), window.height()));
        draw(frame, null);
        return frame;
    }

    /** Dims the page and removes its controls. Returns the area for the dialog, which leaves the footer free. */
    private static Area cover(Frame frame) {
        Area room = frame.body().above(Footer.DIALOG_ROWS);
        frame.controls().clear();
        frame.grids().clear();
        frame.canvas().dim(room);
        return room;
    }

    /** Draws a confirmation or the player menu in a box over the page. */
    private static void drawDialog(Frame frame) {
        Area room = cover(frame);
        Prompt prompt = frame.scene().prompt();
        if (prompt.choices().isEmpty()) {
            Block question = new Block.Paragraph(new PromptText(frame.texts()).question(prompt));
            drawButtons(frame, ReportBox.draw(frame, room, List.of(question), ListWidget.toRead(), 1));
        } else {
            List<String> entries = ChoiceList.lines(frame, true);
            Area box = room.centre(TerminalText.widest(entries) + 2 * MENU_MARGIN + 2, entries.size() + 5);
            Area inside = frame.canvas().box(box, frame.texts().say("screen.menu"), frame.accent());
            ChoiceList.draw(frame, inside.above(1).inset(1, inside.height() > entries.size() + 2 ? 1 : 0), true);
            drawButtons(frame, inside);
        }
    }

    /** Draws the prompt's buttons, centred on the area's last row. */
    private static void drawButtons(Frame frame, Area area) {
        List<Command> commands = frame.scene().prompt().buttons();
        int width = commands.stream().mapToInt(frame::buttonWidth).sum() + 2 * (commands.size() - 1);
        int x = area.centre(width, 1).x();
        for (Command command : commands) {
            x = frame.button(x, area.bottom() - 1, command) + 2;
        }
    }

    /** The top row has the colour of the page's player, and shows the heading, the practice aids and the score. */
    private static void drawTitleBar(Frame frame, Area row) {
        String heading = frame.page().heading(frame.texts());
        Side player = frame.page().player();
        Ink ink = player == null ? Ink.BAR : Ink.bandOf(player);
        String title = frame.texts().say("title");
        Area inside = row.inset(1, 0);
        int besideHeading = inside.width() - TerminalText.width(heading) - 2;
        String status = status(
                frame.scene().view(),
                frame.texts(),
                inside.width() / 2,
                Math.min(besideHeading, inside.width() * 2 / 3));
        Area right = inside.lastColumns(Math.min(TerminalText.width(status), inside.width() * 2 / 3));
        Area left = inside.left(inside.width() - right.width() - 1);
        String both = heading.isEmpty() ? title : title + "  ·  " + heading;
        frame.canvas().fill(row, " ", ink);
        frame.canvas().write(right, status, ink);
        frame.canvas().write(left, TerminalText.width(both) <= left.width() ? both : heading, ink);
    }

    /**
     * The right end of the title bar. A match's score comes before the aids, because a narrow window cuts off the end.
     */
    private static String status(View view, Translations texts, int forScore, int forMatch) {
        Boards boards = view instanceof View.WithBoards withBoards ? withBoards.boards() : null;
        String aids = boards == null || boards.aids().isEmpty()
                ? ""
                : "[" + texts.name(List.copyOf(EnumSet.copyOf(boards.aids()))) + "]";
        MatchScore match = view.match();
        if (match != null) {
            return (new MatchText(texts).inBrief(match, forMatch - TerminalText.width(aids)) + " " + aids).strip();
        }
        return boards == null ? "" : runningScore(boards, aids, texts, forScore);
    }

    private static String runningScore(Boards boards, String aids, Translations texts, int columns) {
        Pair<Integer> score = boards.score();
        if (score.one() + score.two() == 0) {
            return aids;
        }
        String named = (aids + "  " + texts.name(boards.seat(Side.ONE)) + "  " + score.one() + "–" + score.two() + "  "
                        + texts.name(boards.seat(Side.TWO)))
                .strip();
        return TerminalText.width(named) <= columns
                ? named
                : (aids + "  " + texts.say("screen.score", score.one(), score.two())).strip();
    }
}
