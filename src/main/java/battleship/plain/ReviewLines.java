package battleship.plain;

import battleship.flow.Command;
import battleship.flow.report.Block;
import battleship.flow.report.ReviewReport;
import battleship.flow.scene.Board;
import battleship.flow.scene.Message;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.text.ReviewText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Symbols;
import java.util.List;

/** Writes the pages of the review, for line mode and for speech. */
record ReviewLines(TextPage page, Translations texts) {
    private static final int LEAST_TEXT_COLUMNS = 34;

    /** The rows for titles, letters, ships afloat, legends, the rating, the ways to answer and the question. */
    private static final int ROWS_AROUND_OCEANS = 11;

    void write(Scene scene) {
        if (page.spoken && scene.notices().contains(Message.LAST_MISTAKE)) {
            page.say(texts.say("coach.next", Command.MISTAKE, Command.ADVICE), Ink.PLAIN);
        } else if (scene.view() instanceof View.Overview overview) {
            sumUp(overview);
        } else if (scene.view() instanceof View.Replay replay) {
            describeMove(replay, true);
        } else if (scene.view() instanceof View.Mistake mistake) {
            describeMistake(mistake);
        }
    }

    private void sumUp(View.Overview view) {
        ReviewReport report = new ReviewReport(texts, view);
        page.say(report.verdict(), Ink.STRONG);
        if (page.spoken) {
            page.write(report.blocks());
        } else {
            drawBesideOcean(view.boards().focused(), report.blocks());
        }
        page.say(report.footnote(), Ink.FAINT);
        View.Replay firstMove = view.firstMove();
        if (firstMove != null) {
            // The empty oceans are left out where they would push the page out of sight.
            int height = view.boards().rules().size().height();
            describeMove(firstMove, page.lines.size() + height + ROWS_AROUND_OCEANS <= page.rows);
        }
    }

    /** The blocks go under the ocean if there is no room beside it. */
    private void drawBesideOcean(Board board, List<Block> blocks) {
        BoardText ocean = BoardText.within(board, page.style, texts, page.columns, page.rows);
        int columnsLeft = page.columns - BoardText.widthBeside(ocean.width(), 0);
        if (columnsLeft < LEAST_TEXT_COLUMNS) {
            page.draw(ocean.lines());
            page.write(blocks);
        } else {
            TextPage column = new TextPage(page.style, texts, columnsLeft + 1, page.rows);
            column.write(blocks);
            page.draw(BoardText.beside(ocean.lines(), ocean.width(), column.lines.subList(1, column.lines.size())));
        }
    }

    private void describeMove(View.Replay view, boolean withOceans) {
        ReviewText commentary = new ReviewText(texts);
        page.say(commentary.heading(view), Ink.ACCENT);
        if (withOceans && !page.spoken) {
            new OceansText(page).withTarget(view.boards());
            page.say(view.move() <= 2 ? texts.say("replay.mark") : "", Ink.FAINT);
        }
        if (view.ratings().isEmpty()) {
            page.say(commentary.shots(view), Ink.PLAIN);
            page.say(view.move() == 1 ? texts.say("replay.unrated") : "", Ink.FAINT);
        }
        view.ratings().forEach(rating -> page.say(commentary.rating(rating), Symbols.inkOf(rating)));
    }

    /** A screen reader describes the mistake once, and after that reads only the replies. */
    private void describeMistake(View.Mistake view) {
        ReviewText coach = new ReviewText(texts);
        String reply = coach.reply(view);
        if (!page.spoken || reply.isEmpty()) {
            page.say(coach.heading(view), Ink.of(view.mistake().shooter()));
            if (!page.spoken) {
                new OceansText(page).withTarget(view.boards());
            }
            page.say(coach.lengthsAfloat(view), Ink.PLAIN);
            page.say(
                    (coach.mistake(view) + " " + coach.restOfSalvo(view)).strip(),
                    reply.isEmpty() ? Ink.STRONG : Ink.PLAIN);
        }
        page.say(reply, Symbols.inkOfReply(view));
    }
}
