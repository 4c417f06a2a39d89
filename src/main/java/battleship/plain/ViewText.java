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
import battleship.game.Rules;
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
 * @param rows the rows that a board may take before it is folded
 */
record ViewText(Page page, Words words, boolean speech, int rows) {
    private static final int RACE_STEPS = 8;
    private static final int RACE_WIDTH = 24;
    private static final int MIN_TITLE_WIDTH = 28;

    void write(Scene scene) {
        View view = scene.view();
        if (view instanceof View.Lobby lobby && scene.question() == Question.WELCOME) {
            welcome(lobby);
        } else if (view instanceof View.Placement placement) {
            alone(placement.table().focused());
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
            verdict(verdict);
        }
    }

    void legend(Rules rules) {
        StringJoiner legend = new StringJoiner("   ", "  ", "");
        for (Tile tile : Symbols.legend(rules)) {
            legend.add(BoardText.symbol(tile, page.style()) + " " + words.name(tile));
        }
        if (speech) {
            page.say(words.say("speech.look"), Ink.PLAIN);
        } else {
            page.draw(List.of(legend.toString()));
        }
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

    private void alone(Board board) {
        if (speech) {
            page.sayAll(new Speech(words).board(board, true));
            return;
        }
        BoardText text = BoardText.within(board, page.style(), page.columns());
        page.draw(board.size().height() < rows ? text.lines() : text.folded(page.columns()));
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
        if (BoardText.widthBeside(widthOf(left), widthOf(right)) >= page.columns()) {
            return false;
        }
        page.draw(BoardText.beside(
                titled(left, markFocus && table.focus() == Side.ONE),
                widthOf(left),
                titled(right, markFocus && table.focus() == Side.TWO)));
        return true;
    }

    private int widthOf(Board board) {
        return Math.max(
                MIN_TITLE_WIDTH,
                BoardText.within(board, page.style(), page.columns()).width());
    }

    private List<String> titled(Board board, boolean target) {
        BoardText text = BoardText.within(board, page.style(), page.columns());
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
        BoardText text = BoardText.within(board, page.style(), page.columns());
        int widest = damage.stream().mapToInt(Typeset::width).max().orElse(0);
        if (!speech && board.size().height() < rows && BoardText.widthBeside(text.width(), widest) < page.columns()) {
            page.draw(BoardText.beside(text.lines(), text.width(), damage));
            return;
        }
        if (!speech) {
            alone(board);
        }
        page.sayAll(damage);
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

    private void verdict(View.Verdict verdict) {
        Commentary commentary = new Commentary(words);
        page.say(words.say("review.title"), Ink.ACCENT);
        page.say(new Reports(words).outcome(verdict.table(), verdict.winner(), verdict.resigned()), Ink.PLAIN);
        for (Side side : Side.values()) {
            page.gap();
            page.say(words.name(verdict.table().seat(side)), Ink.STRONG);
            commentary.summary(verdict.summaries().get(side)).forEach(line -> page.say("  " + line, Ink.PLAIN));
        }
        page.gap();
        race(verdict);
        page.say(commentary.footnote(verdict.summaries()), Ink.FAINT);
    }

    private void race(View.Verdict verdict) {
        Table table = verdict.table();
        int shots = Math.max(
                verdict.summaries().one().shots(), verdict.summaries().two().shots());
        List<List<String>> chart = new ArrayList<>();
        chart.add(List.of("", words.name(table.seat(Side.ONE)), words.name(table.seat(Side.TWO))));
        int steps = Math.min(RACE_STEPS, shots);
        for (int step = 1; step <= steps; step++) {
            int shot = shots * step / steps;
            List<String> row = new ArrayList<>(List.of(words.say("review.after", shot)));
            for (Side side : Side.values()) {
                int hits = verdict.hitsAfter(side, shot);
                int filled = hits * RACE_WIDTH / table.rules().ships().cells();
                row.add(
                        speech
                                ? words.say("review.hits", table.seat(side), hits)
                                : "█".repeat(filled) + "░".repeat(RACE_WIDTH - filled) + " " + hits);
            }
            chart.add(row);
        }
        if (steps > 0) {
            page.say(words.say("review.race"), Ink.STRONG);
            page.sayAll(Typeset.table(speech ? chart.subList(1, chart.size()) : chart));
        }
    }
}
