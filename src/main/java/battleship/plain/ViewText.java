package battleship.plain;

import battleship.flow.intent.Command;
import battleship.flow.scene.Board;
import battleship.flow.scene.Boards;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Side;
import battleship.text.HistoryText;
import battleship.text.PromptText;
import battleship.text.ReportText;
import battleship.text.SpokenBoard;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes a view on a page.
 *
 * @param speech sentences take the place of drawings
 */
record ViewText(TextPage page, Translations texts, boolean speech) implements View.Visitor<TextPage> {

    /** The commands, the question and the row that Enter opens. */
    private static final int ROWS_UNDER_OWN_FLEET = 3;

    /** The menu says it all. */
    @Override
    public TextPage options(View.Options options) {
        return page;
    }

    @Override
    public TextPage savedGames(View.SavedGames games) {
        new HistoryTables(page, texts, speech).write(games);
        return page;
    }

    @Override
    public TextPage playerRecords(View.PlayerRecords records) {
        new HistoryTables(page, texts, speech).write(records);
        return page;
    }

    @Override
    public TextPage oceanSize(View.OceanSize size) {
        return page;
    }

    @Override
    public TextPage ships(View.Ships ships) {
        return page;
    }

    @Override
    public TextPage curtain(View.Curtain curtain) {
        return page;
    }

    @Override
    public TextPage battle(View.Battle battle) {
        page.say(new PromptText(texts).aids(battle.boards().aids()), Ink.ERROR);
        oceans(battle.boards());
        return page;
    }

    @Override
    public TextPage reviewSummary(View.ReviewSummary summary) {
        new ReviewSummaryText(page, texts, speech).write(summary);
        return page;
    }

    @Override
    public TextPage welcome(View.Welcome welcome) {
        PromptText prompts = new PromptText(texts);
        Settings settings = welcome.settings();
        page.say(texts.say("title"), Ink.ACCENT);
        page.say(texts.say("greeting"), Ink.STRONG);
        List<List<String>> rows = new ArrayList<>();
        List<Setting<?>> shown = List.of(Setting.OPPONENT, Setting.NAMES, Setting.LANGUAGE, Setting.RULES);
        for (Setting<?> option : welcome.guest() ? shown.subList(1, shown.size()) : shown) {
            rows.add(List.of("", TextLayout.capitalise(texts.name(option)), prompts.value(option, settings)));
        }
        rows.add(List.of("", "", prompts.rules(settings.rules())));
        page.sayAll(
                speech
                        ? rows.stream()
                                .map(row -> row.get(1).isEmpty()
                                        ? row.get(2)
                                        : texts.say("speech.entry", row.get(1), row.get(2)))
                                .toList()
                        : TextLayout.table(rows));
        page.say(prompts.aids(settings.aidsInForce()), Ink.ERROR);
        UnfinishedGame unfinished = welcome.unfinished();
        if (unfinished != null) {
            page.say(prompts.unfinished(unfinished) + " " + texts.say("unfinished.how", Command.RESUME), Ink.GOOD);
        }
        return page;
    }

    @Override
    public TextPage placement(View.Placement placement) {
        OceansText oceans = new OceansText(page, texts);
        oceans.title(placement.boards());
        page.draw(oceans.fitted(placement.boards().focused()).lines());
        return page;
    }

    private void oceans(Boards boards) {
        if (!speech) {
            new OceansText(page, texts).withTarget(boards);
        }
    }

    @Override
    public TextPage ownFleet(View.OwnFleet own) {
        Board board = own.boards().focused();
        List<String> damage = new ReportText(texts).damage(own.ocean());
        OceansText oceans = new OceansText(page, texts);
        oceans.title(own.boards());
        BoardText text = oceans.fitted(board);
        int widest = TextLayout.widest(damage);
        boolean beside = BoardText.widthBeside(text.width(), widest) <= page.columns();
        if (!beside) {
            page.draw(text.lines());
        }
        // A secret page cannot be scrolled back, so the list must not push the map out of sight.
        int rows = own.isSecret() ? page.rows() - page.lines().size() - ROWS_UNDER_OWN_FLEET : damage.size();
        int columns = beside ? page.columns() - BoardText.widthBeside(text.width(), 0) : page.columns();
        List<String> list = inColumns(damage, widest, columns, Math.max(1, rows));
        page.draw(beside ? BoardText.beside(text.lines(), text.width(), list) : list);
        return page;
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
    public TextPage ending(View.Ending ending) {
        Boards boards = ending.boards();
        if (!speech) {
            new OceansText(page, texts).both(boards);
            page.gap();
        }
        ReportText reports = new ReportText(texts);
        page.say(
                reports.banner(ending),
                boards.isHotSeat() ? Ink.of(ending.winner()) : ending.isDefeat() ? Ink.HIT_TEXT : Ink.GOOD);
        page.say(reports.outcome(boards, ending.winner(), ending.resigned()), Ink.PLAIN);
        for (Side side : Side.values()) {
            page.sayOf(boards.seat(side), texts, reports.accuracy(ending, side), Ink.PLAIN);
        }
        page.say(new PromptText(texts).aids(boards.aids()), Ink.ERROR);
        page.say(speech ? new SpokenBoard(texts).score(boards) : reports.score(boards), Ink.STRONG);
        HistoryText history = new HistoryText(texts);
        history.allTimeScore(ending, speech).ifPresent(score -> page.say(score, Ink.PLAIN));
        history.personalBest(ending).ifPresent(best -> page.say(best, Ink.GOOD));
        return page;
    }

    @Override
    public TextPage advice(View.Advice advice) {
        new ReplayText(page, texts, speech).advice(advice);
        return page;
    }

    @Override
    public TextPage replay(View.Replay replay) {
        new ReplayText(page, texts, speech).move(replay);
        return page;
    }

    @Override
    public TextPage mistake(View.Mistake mistake) {
        new ReplayText(page, texts, speech).mistake(mistake);
        return page;
    }
}
