package battleship.plain;

import battleship.flow.intent.Command;
import battleship.flow.scene.Board;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Tile;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Side;
import battleship.review.Rating;
import battleship.text.PromptText;
import battleship.text.ReportText;
import battleship.text.ReviewText;
import battleship.text.SpokenBoard;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * Writes a view on a page.
 *
 * @param speech sentences take the place of drawings
 */
record ViewText(TextPage page, Translations texts, boolean speech) implements View.Visitor<TextPage> {
    /** A title, the letters, the ships afloat, two shots' results, advice, commands and the question. */
    private static final int ROWS_AROUND_BOARD = 8;

    /** The commands, the question and the row that Enter opens. */
    private static final int ROWS_UNDER_OWN_FLEET = 3;

    private static final int MIN_TITLE_WIDTH = 28;

    /** The menu says it all. */
@Override public TextPage options(View.Options options) { return page; }

@Override public TextPage oceanSize(View.OceanSize size) { return page; }

@Override public TextPage ships(View.Ships ships) { return page; }

@Override public TextPage curtain(View.Curtain curtain) { return page; }

@Override public TextPage battle(View.Battle battle) { page.say(new PromptText(texts).aids(battle.boards().aids()), Ink.ERROR); oceans(battle.boards()); return page; }

@Override public TextPage reviewSummary(View.ReviewSummary summary) { new ReviewSummaryText(page, texts, speech).write(summary); return page; }

void legend(Boards boards) {
        if (speech) {
            page.say(texts.say("speech.look"), Ink.PLAIN);
            return;
        }
        StringJoiner legend = new StringJoiner("   ", "  ", "");
        for (Tile tile : Symbols.legend(boards.rules())) {
            if (tile != Tile.SHIP || !boards.isHotSeat()) {
                legend.add(BoardText.symbol(tile, page.style()) + " " + texts.name(tile));
            }
        }
        page.draw(List.of(legend.toString()));
    }

    @Override public TextPage welcome(View.Welcome welcome) {
        PromptText prompts = new PromptText(texts);
        Settings settings = welcome.settings();
        page.say(texts.say("title"), Ink.ACCENT);
        page.say(texts.say("greeting"), Ink.STRONG);
        List<List<String>> boards = new ArrayList<>();
        for (Setting<?> option : List.of(Setting.OPPONENT, Setting.NAMES, Setting.LANGUAGE, Setting.RULES)) {
            boards.add(List.of("", TextLayout.capitalise(texts.name(option)), prompts.value(option, settings)));
        }
        boards.add(List.of("", "", prompts.rules(settings.rules())));
        page.sayAll(TextLayout.table(boards));
        page.say(prompts.aids(settings.aidsInForce()), Ink.ERROR);
        UnfinishedGame unfinished = welcome.unfinished();
        if (unfinished != null) {
            page.say(prompts.unfinished(unfinished) + " " + texts.say("unfinished.how", Command.RESUME), Ink.GOOD); } return page;
    }

    /** A listener has just named each place, and hears the fleet only once it is whole. */
    @Override public TextPage placement(View.Placement placement) {
        Board board = placement.boards().focused();
        if (!speech) {
            page.draw(fitted(board).lines());
        } else if (placement.next() == null) { page.sayAll(new SpokenBoard(texts).board(board, true)); } return page;
    }

    private BoardText fitted(Board board) {
        return BoardText.within(board, page.style(), page.columns(), page.rows() - ROWS_AROUND_BOARD);
    }

    private void oceans(Boards boards) {
        if (speech) {
            page.sayAll(new SpokenBoard(texts).board(boards.focused(), true));
        } else if (!sideBySide(boards, true)) {
            if (!boards.isHotSeat()) {
                page.draw(titled(boards.get(boards.focus().other()), false));
            }
            page.draw(titled(boards.focused(), true));
        }
    }

    /** Draws both oceans in a row if they fit, and tells whether they did. */
    private boolean sideBySide(Boards boards, boolean markFocus) {
        Board left = boards.get(Side.ONE);
        Board right = boards.get(Side.TWO);
        if (BoardText.widthBeside(widthOf(left), widthOf(right)) > page.columns()) {
            return false;
        }
        page.draw(BoardText.beside(
                titled(left, markFocus && boards.focus() == Side.ONE),
                widthOf(left),
                titled(right, markFocus && boards.focus() == Side.TWO)));
        return true;
    }

    private int widthOf(Board board) {
        return Math.max(MIN_TITLE_WIDTH, fitted(board).width());
    }

    private List<String> titled(Board board, boolean target) {
        BoardText text = fitted(board);
        int width = widthOf(board);
        String title = TextLayout.fit(
                (target ? "► " : "  ") + texts.say(target ? "board.target" : "board.of", board.owner()), width);
        List<String> lines = new ArrayList<>();
        lines.add(page.style().paint(TextLayout.pad(title, width), target ? Ink.ACCENT : Ink.PLAIN));
        text.lines().forEach(line -> lines.add(line + " ".repeat(width - text.width())));
        String afloat = texts.say(
                "board.afloat",
                board.known().afloat().total(),
                board.known().rules().ships().total());
        lines.add(page.style().paint(TextLayout.pad("    " + afloat, width), Ink.FAINT));
        return lines;
    }

    @Override public TextPage ownFleet(View.OwnFleet own) {
        Board board = own.boards().focused();
        List<String> damage = new ReportText(texts).damage(own.ocean());
        page.say(texts.say("board.of", board.owner()), Ink.ACCENT);
        if (speech) {
            page.sayAll(damage); return page;
        }
        BoardText text = fitted(board);
        int widest = TextLayout.widest(damage);
        boolean beside = BoardText.widthBeside(text.width(), widest) <= page.columns();
        if (!beside) {
            page.draw(text.lines());
        }
        // A secret page cannot be scrolled back, so the list must not push the map out of sight.
        int rows = own.isSecret() ? page.rows() - page.lines().size() - ROWS_UNDER_OWN_FLEET : damage.size();
        int columns = beside ? page.columns() - BoardText.widthBeside(text.width(), 0) : page.columns();
        List<String> list = inColumns(damage, widest, columns, Math.max(1, rows));
        page.draw(beside ? BoardText.beside(text.lines(), text.width(), list) : list); return page;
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

    @Override public TextPage ending(View.Ending ending) {
        Boards boards = ending.boards();
        if (speech || !sideBySide(boards, false)) {
            for (Side side : Side.values()) {
                Board board = boards.get(side);
                page.draw(speech ? new SpokenBoard(texts).board(board, true) : titled(board, false));
            }
        }
        ReportText reports = new ReportText(texts);
        page.gap();
        page.say(reports.banner(ending), Ink.GOOD);
        page.say(reports.outcome(boards, ending.winner(), ending.resigned()), Ink.PLAIN);
        page.sayAll(List.of(reports.accuracy(ending, Side.ONE), reports.accuracy(ending, Side.TWO)));
        page.say(new PromptText(texts).aids(boards.aids()), Ink.ERROR);
        page.say(reports.score(boards), Ink.STRONG); return page; }

@Override public TextPage replay(View.Replay replay) {
        ReviewText commentary = new ReviewText(texts);
        page.say(commentary.heading(replay), Ink.ACCENT);
        oceans(replay.boards());
        if (replay.move() == 1 && !speech) {
            page.say(texts.say("replay.legend"), Ink.FAINT);
        }
        for (Rating rating : replay.ratings()) {
            page.say(commentary.rating(rating), rating.impossible() ? Ink.ERROR : Ink.STRONG); } return page;
    }
}
