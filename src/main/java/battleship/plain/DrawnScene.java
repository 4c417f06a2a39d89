package battleship.plain;

import battleship.flow.scene.Boards;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Side;
import battleship.text.HistoryText;
import battleship.text.MatchText;
import battleship.text.NoticeText;
import battleship.text.PromptText;
import battleship.text.ReportText;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a scene for the eye: the news, the view with its oceans and tables, and the ways to answer. */
final class DrawnScene extends SceneText {
    private static final int TALL_BOARD = 14;

    /** An ocean's letters and title, the advice, the commands and the question. */
    private static final int ROWS_BESIDE_HELP_AND_OCEAN = 5;

    /** The commands, the question and the row that Enter opens. */
    private static final int ROWS_UNDER_OWN_FLEET = 3;

    /** Titles, letters, ships afloat, legends, the rating, the ways to answer and the question. */
    private static final int ROWS_AROUND_OCEANS = 11;

    /** One player's advice with its list of mistakes, and a share of what stands around it. */
    private static final int ROWS_OF_FULL_ADVICE = 16;

    private static final int RACE_WIDTH = 24;

    private final OceansText oceans = new OceansText(page);
    private final boolean canErase;

    DrawnScene(TextPage page, Scene scene, @Nullable Scene before, boolean canErase) {
        super(page, scene, before);
        this.canErase = canErase;
    }

    /** Problems are told last, next to the question that they send the player back to. */
    @Override
    List<String> write(boolean asking, String warning) {
        page.say(warning, Ink.FAINT);
        List<Notice> news = scene.without(Notice.Role.PROBLEM).notices();
        if (newsWouldScrollAway()) {
            drawView();
            news.forEach(page::tell);
        } else {
            news.forEach(page::tell);
            drawView();
        }
        scene.notices(Notice.Role.PROBLEM).forEach(page::tell);
        if (asking) {
            page.invite(scene, tellsWholeInvitation());
            page.remind(scene);
            waysToAnswer();
        }
        return page.lines;
    }

    private void drawView() {
        View view = scene.view();
        boolean isNew = before == null || !scene.keepsViewOf(before) || (view.isSecret() && canErase);
        // A report pushes the oceans up, so they are drawn again where the question needs them.
        boolean redrawn = scene.report() == null
                ? isNew || wasLookedAt()
                : view instanceof View.Battle || view instanceof View.Placement;
        if (redrawn && !scene.question().isDialog()) {
            view.accept(this);
        }
        if (view instanceof View.Battle battle && needsLegend()) {
            oceans.legend(battle.boards());
        }
    }

    private boolean wasLookedAt() {
        return !scene.notices(Notice.Known.class).isEmpty();
    }

    /** Whether the news must follow the oceans to be seen. A secret page cannot even be scrolled back. */
    private boolean newsWouldScrollAway() {
        if (!(scene.view() instanceof View.WithBoards view) || scene.question().isDialog()) {
            return false;
        }
        int height = view.boards().rules().size().height();
        if (scene.report() instanceof Notice.Help help) {
            int helpRows = new NoticeText(texts).tell(help).size() + 2 + rowsOfMatchScore();
            return view.isSecret() && helpRows + height + ROWS_BESIDE_HELP_AND_OCEAN > page.rows;
        }
        return scene.report() != null || wasLookedAt() || (view instanceof View.Battle && height > TALL_BOARD);
    }

    private boolean needsLegend() {
        return scene.notices().contains(Notice.News.BATTLE_BEGINS)
                || scene.notices().contains(Notice.News.RESUMED)
                || scene.report() instanceof Notice.Help;
    }

    private void waysToAnswer() {
        List<List<String>> menu = new ArrayList<>();
        for (List<String> entry : new PromptText(texts).menu(scene)) {
            menu.add(List.of("", scene.prompt().numbers().get(menu.size()).toString(), entry.get(0), entry.get(1)));
        }
        if (scene.report() != null) {
            page.gap();
        }
        page.sayAll(TextLayout.table(menu));
        explainAnswers();
        page.say(texts.say("commands", scene.prompt().commands()), Ink.FAINT);
        // Next to the question, where no ocean can push it out of sight. An ending tells it anyway.
        if (!(scene.view() instanceof View.Ending)) {
            page.say(matchScore(), Ink.STRONG);
        }
    }

    private String matchScore() {
        return new MatchText(texts).standing(scene.view().match(), false);
    }

    private int rowsOfMatchScore() {
        return matchScore().isEmpty()
                ? 0
                : TextLayout.wrap(matchScore(), page.columns).size();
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
        view.numbersOnPage().forEach(number -> rows.add(history.row(view.list(), number)));
        List<List<String>> folded = rows.stream()
                .map(row -> TextLayout.foldedRow(row, TextLayout.widths(rows), page.columns))
                .toList();
        return listGames(view, () -> {
            folded.get(0).forEach(line -> page.say(line, Ink.STRONG));
            folded.subList(1, folded.size()).forEach(page::sayAll);
        });
    }

    @Override
    public TextPage playerRecords(View.PlayerRecords view) {
        page.say(view.totals().isEmpty() ? texts.say("records.none") : "", Ink.STRONG);
        for (HistoryText.Section section : new HistoryText(texts).records(view, page.columns)) {
            page.say(section.heading(), Ink.ACCENT);
            section.chart().forEach(row -> page.say(row, Ink.GOOD));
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
        boolean beside = BoardText.widthBeside(text.width(), widest) <= page.columns;
        if (!beside) {
            page.draw(text.lines());
        }
        // A secret page cannot be scrolled back, so the list must not push the map out of sight.
        int rows = own.isSecret()
                ? page.rows - page.lines.size() - ROWS_UNDER_OWN_FLEET - rowsOfMatchScore()
                : damage.size();
        int columns = beside ? page.columns - BoardText.widthBeside(text.width(), 0) : page.columns;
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
        return announceWinner(view, false);
    }

    /** The lists of mistakes and the first move's empty oceans are left out where they would push the advice out of sight. */
    @Override
    public TextPage advice(View.Advice view) {
        advise(view, ROWS_OF_FULL_ADVICE * view.players().size() <= page.rows);
        boolean fits = page.lines.size() + view.boards().rules().size().height() + ROWS_AROUND_OCEANS <= page.rows;
        return fits ? replay(view.firstMove()) : super.replay(view.firstMove());
    }

    @Override
    public TextPage replay(View.Replay view) {
        return describeMove(view, () -> {
            oceans.withTarget(view.boards());
            page.say(view.move() <= 2 ? texts.say("replay.mark") : "", Ink.FAINT);
        });
    }

    @Override
    public TextPage mistake(View.Mistake view) {
        return describeMistake(view, () -> oceans.withTarget(view.boards()));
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
