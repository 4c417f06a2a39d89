package battleship.plain;

import battleship.flow.Board;
import battleship.flow.Command;
import battleship.flow.Option;
import battleship.flow.Question;
import battleship.flow.Scene;
import battleship.flow.Settings;
import battleship.flow.Table;
import battleship.flow.Tile;
import battleship.flow.Unfinished;
import battleship.flow.View;
import battleship.game.Side;
import battleship.review.Rating;
import battleship.terminal.Ink;
import battleship.terminal.Symbols;
import battleship.text.Commentary;
import battleship.text.Prompts;
import battleship.text.Reports;
import battleship.text.Speech;
import battleship.text.Typeset;
import battleship.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * Writes a view on a page.
 *
 * @param speech sentences take the place of drawings
 */
record ViewText(Page page, Words words, boolean speech) {
    /** A title, the letters, the ships afloat, two shots' results, advice, commands and the question. */
    private static final int ROWS_AROUND_BOARD = 8;

    /** The commands, the question and the row that Enter opens. */
    private static final int ROWS_UNDER_OWN_FLEET = 3;

    private static final int MIN_TITLE_WIDTH = 28;

    void write(Scene scene) {
        View view = scene.view();
        if (view instanceof View.Lobby lobby && scene.question() == Question.WELCOME) {
            welcome(lobby);
        } else if (view instanceof View.Placement placement) {
            placement(placement, scene.question() == Question.FLEET_READY);
        } else if (view instanceof View.Battle battle) {
            page.say(new Prompts(words).aids(battle.table().aids()), Ink.ERROR);
            battle(battle.table());
        } else if (view instanceof View.OwnFleet own) {
            ownFleet(own);
        } else if (view instanceof View.Ending ending) {
            ending(ending);
        } else if (view instanceof View.Replay replay) {
            replay(replay);
        } else if (view instanceof View.Verdict verdict) {
            new VerdictText(page, words, speech).write(verdict);
        }
    }

    void legend(Table table) {
        if (speech) {
            page.say(words.say("speech.look"), Ink.PLAIN);
            return;
        }
        StringJoiner legend = new StringJoiner("   ", "  ", "");
        for (Tile tile : Symbols.legend(table.rules())) {
            if (tile != Tile.SHIP || !table.isHotSeat()) {
                legend.add(BoardText.symbol(tile, page.style()) + " " + words.name(tile));
            }
        }
        page.draw(List.of(legend.toString()));
    }

    private void welcome(View.Lobby lobby) {
        Prompts prompts = new Prompts(words);
        Settings settings = lobby.settings();
        page.say(words.say("title"), Ink.ACCENT);
        page.say(words.say("greeting"), Ink.STRONG);
        List<List<String>> table = new ArrayList<>();
        for (Option option : List.of(Option.OPPONENT, Option.NAMES, Option.LANGUAGE, Option.RULES)) {
            table.add(List.of("", Typeset.capitalise(words.name(option)), prompts.value(option, settings)));
        }
        table.add(List.of("", "", prompts.rules(settings.rules())));
        page.sayAll(Typeset.table(table));
        page.say(prompts.aids(settings.aidsInForce()), Ink.ERROR);
        Unfinished unfinished = lobby.unfinished();
        if (unfinished != null) {
            page.say(prompts.unfinished(unfinished) + " " + words.say("unfinished.how", Command.RESUME), Ink.GOOD);
        }
    }

    /** A listener has just named each place, and hears the fleet only once it is whole. */
    private void placement(View.Placement placement, boolean complete) {
        Board board = placement.table().focused();
        if (!speech) {
            page.draw(fitted(board).lines());
        } else if (complete) {
            page.sayAll(new Speech(words).board(board, true));
        }
    }

    private BoardText fitted(Board board) {
        return BoardText.within(board, page.style(), page.columns(), page.rows() - ROWS_AROUND_BOARD);
    }

    private void battle(Table table) {
        if (speech) {
            page.sayAll(new Speech(words).board(table.focused(), true));
        } else if (!sideBySide(table, true)) {
            if (!table.isHotSeat()) {
                page.draw(titled(table.boards().get(table.focus().other()), false));
            }
            page.draw(titled(table.focused(), true));
        }
    }

    /** Draws both oceans in a row if they fit, and tells whether they did. */
    private boolean sideBySide(Table table, boolean markFocus) {
        Board left = table.boards().one();
        Board right = table.boards().two();
        if (BoardText.widthBeside(widthOf(left), widthOf(right)) > page.columns()) {
            return false;
        }
        page.draw(BoardText.beside(
                titled(left, markFocus && table.focus() == Side.ONE),
                widthOf(left),
                titled(right, markFocus && table.focus() == Side.TWO)));
        return true;
    }

    private int widthOf(Board board) {
        return Math.max(MIN_TITLE_WIDTH, fitted(board).width());
    }

    private List<String> titled(Board board, boolean target) {
        BoardText text = fitted(board);
        int width = widthOf(board);
        String title = Typeset.fit(
                (target ? "► " : "  ") + words.say(target ? "board.target" : "board.of", board.owner()), width);
        List<String> lines = new ArrayList<>();
        lines.add(page.style().paint(Typeset.pad(title, width), target ? Ink.ACCENT : Ink.PLAIN));
        text.lines().forEach(line -> lines.add(line + " ".repeat(width - text.width())));
        String afloat = words.say(
                "board.afloat",
                board.known().afloat().total(),
                board.known().rules().ships().total());
        lines.add(page.style().paint(Typeset.pad("    " + afloat, width), Ink.FAINT));
        return lines;
    }

    private void ownFleet(View.OwnFleet own) {
        Board board = own.table().focused();
        List<String> damage = new Reports(words).damage(own.ocean());
        page.say(words.say("board.of", board.owner()), Ink.ACCENT);
        if (speech) {
            page.sayAll(damage);
            return;
        }
        BoardText text = fitted(board);
        int widest = Typeset.widest(damage);
        boolean beside = BoardText.widthBeside(text.width(), widest) <= page.columns();
        if (!beside) {
            page.draw(text.lines());
        }
        // A secret page cannot be scrolled back, so the list must not push the map out of sight.
        int rows = own.isSecret() ? page.rows() - page.lines().size() - ROWS_UNDER_OWN_FLEET : damage.size();
        int columns = beside ? page.columns() - BoardText.widthBeside(text.width(), 0) : page.columns();
        List<String> list = inColumns(damage, widest, columns, Math.max(1, rows));
        page.draw(beside ? BoardText.beside(text.lines(), text.width(), list) : list);
    }

    /** As many entries as the space holds, and then the number of those left out. */
    private List<String> inColumns(List<String> entries, int widest, int columns, int rows) {
        int pitch = BoardText.widthBeside(widest, 0);
        int capacity = Math.min(rows, entries.size()) * Math.max(1, 1 + (columns - widest) / pitch);
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < Math.min(capacity, entries.size()); i++) {
            boolean cut = i == capacity - 1 && capacity < entries.size();
            String entry = Typeset.pad(cut ? words.say("damage.more", entries.size() - i) : entries.get(i), pitch);
            if (i < rows) {
                lines.add(entry);
            } else {
                lines.set(i % rows, lines.get(i % rows) + entry);
            }
        }
        return lines;
    }

    private void ending(View.Ending ending) {
        Table table = ending.table();
        if (speech || !sideBySide(table, false)) {
            for (Side side : Side.values()) {
                Board board = table.boards().get(side);
                page.draw(speech ? new Speech(words).board(board, true) : titled(board, false));
            }
        }
        Reports reports = new Reports(words);
        page.gap();
        page.say(reports.banner(ending), Ink.GOOD);
        page.say(reports.outcome(table, ending.winner(), ending.resigned()), Ink.PLAIN);
        page.sayAll(List.of(reports.accuracy(ending, Side.ONE), reports.accuracy(ending, Side.TWO)));
        page.say(new Prompts(words).aids(table.aids()), Ink.ERROR);
        page.say(reports.score(table), Ink.STRONG);
    }

    private void replay(View.Replay replay) {
        Commentary commentary = new Commentary(words);
        page.say(commentary.heading(replay), Ink.ACCENT);
        battle(replay.table());
        if (replay.move() == 1 && !speech) {
            page.say(words.say("replay.legend"), Ink.FAINT);
        }
        for (Rating rating : replay.ratings()) {
            page.say(commentary.rating(rating), rating.impossible() ? Ink.ERROR : Ink.STRONG);
        }
    }
}
