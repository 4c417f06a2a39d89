package battleship.plain;

import battleship.flow.scene.Boards;
import battleship.flow.scene.View;
import battleship.game.Side;
import battleship.text.CoachText;
import battleship.text.HistoryText;
import battleship.text.PromptText;
import battleship.text.ReportText;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import battleship.theme.Symbols;
import java.util.ArrayList;
import java.util.List;

/** Writes a view for the eye, with oceans and tables. */
final class DrawnViews extends ViewText {
    /** The commands, the question and the row that Enter opens. */
    private static final int ROWS_UNDER_OWN_FLEET = 3;

    /** Titles, letters, ships afloat, legends, the rating, the ways to answer and the question. */
    private static final int ROWS_AROUND_OCEANS = 11;

    private static final int RACE_WIDTH = 24;

    private final OceansText oceans;

    DrawnViews(TextPage page) {
        super(page);
        this.oceans = new OceansText(page);
    }

    @Override
    public TextPage welcome(View.Welcome view) {
        return greet(
                view,
                rows -> TextLayout.table(rows).stream().map(row -> "  " + row).toList());
    }

    @Override
    public TextPage savedGames(View.SavedGames view) {
        HistoryText history = new HistoryText(texts);
        List<List<String>> rows = new ArrayList<>(List.of(history.columns()));
        view.numbersOnPage().forEach(number -> rows.add(history.row(number, view.game(number))));
        List<List<String>> folded = TextLayout.foldedTable(rows, page.columns());
        return listGames(view, () -> {
            folded.get(0).forEach(line -> page.say(line, Ink.STRONG));
            folded.subList(1, folded.size()).forEach(page::sayAll);
        });
    }

    @Override
    public TextPage playerRecords(View.PlayerRecords view) {
        page.say(view.totals().isEmpty() ? texts.say("records.none") : "", Ink.STRONG);
        for (HistoryText.Section section : new HistoryText(texts).records(view, page.columns())) {
            page.say(section.heading(), Ink.ACCENT);
            page.sayAll(section.rows());
            page.gap();
        }
        return page;
    }

    @Override
    public TextPage placement(View.Placement view) {
        return page.draw(oceans.underTitle(view.boards()).lines());
    }

    @Override
    public TextPage battle(View.Battle view) {
        page.say(new PromptText(texts).aids(view.boards().aids()), Ink.ERROR);
        oceans.withTarget(view.boards());
        return page;
    }

    @Override
    public TextPage ownFleet(View.OwnFleet own) {
        List<String> damage = new ReportText(texts).damage(own.ocean());
        BoardText text = oceans.underTitle(own.boards());
        int widest = TextLayout.widest(damage);
        boolean beside = BoardText.widthBeside(text.width(), widest) <= page.columns();
        if (!beside) {
            page.draw(text.lines());
        }
        // A secret page cannot be scrolled back, so the list must not push the map out of sight.
        int rows = own.isSecret() ? page.rows() - page.lines().size() - ROWS_UNDER_OWN_FLEET : damage.size();
        int columns = beside ? page.columns() - BoardText.widthBeside(text.width(), 0) : page.columns();
        List<String> list = inColumns(damage, widest, columns, Math.max(1, rows));
        return page.draw(beside ? BoardText.beside(text.lines(), text.width(), list) : list);
    }

    /** As many entries as the space holds, and then the number of those left out. */
    private List<String> inColumns(List<String> entries, int widest, int columns, int rows) {
        int pitch = BoardText.widthBeside(widest, 0);
        int capacity = Math.min(rows, entries.size()) * Math.max(1, 1 + (columns - widest) / pitch);
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < Math.min(capacity, entries.size()); i++) {
            boolean cut = i == capacity - 1 && capacity < entries.size();
            String entry = TextLayout.pad(cut ? texts.say("damage.more", entries.size() - i) : entries.get(i), pitch);
            if (i < rows) {
                lines.add(entry);
            } else {
                lines.set(i % rows, lines.get(i % rows) + entry);
            }
        }
        return lines;
    }

    @Override
    public TextPage ending(View.Ending view) {
        oceans.both(view.boards());
        page.gap();
        return announceWinner(view, "score", "allTime");
    }

    /** The first move's empty oceans are left out where they would push the advice out of sight. */
    @Override
    public TextPage advice(View.Advice view) {
        advise(view);
        if (page.lines().size() + view.boards().rules().size().height() + ROWS_AROUND_OCEANS <= page.rows()) {
            return replay(view.firstMove());
        }
        nameMove(view.firstMove());
        return rateMove(view.firstMove());
    }

    @Override
    public TextPage replay(View.Replay view) {
        nameMove(view);
        oceans.withTarget(view.boards());
        page.say(view.move() <= 2 ? texts.say("replay.mark") : "", Ink.FAINT);
        return rateMove(view);
    }

    @Override
    public TextPage mistake(View.Mistake view) {
        CoachText coach = new CoachText(texts);
        String reply = coach.reply(view);
        page.say(coach.heading(view), Ink.of(view.mistake().shooter()));
        oceans.withTarget(view.boards());
        describeMistake(view, reply.isEmpty() ? Ink.STRONG : Ink.PLAIN);
        return page.say(reply, Symbols.inkOfReply(view));
    }

    @Override
    public TextPage reviewSummary(View.ReviewSummary view) {
        Boards boards = view.boards();
        List<String> names = List.of("", texts.name(boards.seat(Side.ONE)), texts.name(boards.seat(Side.TWO)));
        return sumUp(view, List.of(names), (side, hits) -> {
            int filled = hits * RACE_WIDTH / boards.rules().ships().cells();
            return "█".repeat(filled) + "░".repeat(RACE_WIDTH - filled) + " " + hits;
        });
    }
}
