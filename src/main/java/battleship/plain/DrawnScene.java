package battleship.plain;

import battleship.flow.report.Help;
import battleship.flow.scene.MatchScore;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.text.BlockLines;
import battleship.text.PromptText;
import battleship.text.ReportText;
import battleship.text.TerminalText;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a scene for a sighted player: the news, the view with its oceans and tables, and the ways to answer. */
final class DrawnScene extends SceneText {
    private static final int TALL_BOARD = 14;

    /** The rows taken by an ocean's letters and title, the advice, the commands and the question. */
    private static final int ROWS_BESIDE_HELP_AND_OCEAN = 5;

    /** The rows taken by the commands, the question and the line break after the answer. */
    private static final int ROWS_UNDER_OWN_FLEET = 3;

    private final OceansText oceans = new OceansText(page);
    private final boolean canErase;

    DrawnScene(TextPage page, Scene scene, @Nullable Scene before, boolean canErase) {
        super(page, scene, before);
        this.canErase = canErase;
    }

    /** Problems are printed last, next to the question that the player must answer again. */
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
            describe(view);
        }
        if (view instanceof View.Battle battle && needsLegend()) {
            oceans.legend(battle.boards());
        }
    }

    private boolean wasLookedAt() {
        return !scene.notices(Notice.Known.class).isEmpty();
    }

    /**
     * Whether the oceans would push the news off the screen. If so, the news is printed after them. This matters most
     * on a secret page, which has no scrollback.
     */
    private boolean newsWouldScrollAway() {
        if (!(scene.view() instanceof View.WithBoards view) || scene.question().isDialog()) {
            return false;
        }
        int height = view.boards().rules().size().height();
        if (scene.report() instanceof Help help) {
            int helpRows = (int) help.blocks(texts).stream()
                            .flatMap(new BlockLines(page.columns)::lines)
                            .count()
                    + rowsOfMatchScore();
            return view.isSecret() && helpRows + height + ROWS_BESIDE_HELP_AND_OCEAN > page.rows;
        }
        return scene.report() != null || wasLookedAt() || (view instanceof View.Battle && height > TALL_BOARD);
    }

    private boolean needsLegend() {
        return scene.notices().contains(Message.BATTLE_BEGINS)
                || scene.notices().contains(Message.RESUMED)
                || scene.report() instanceof Help;
    }

    private void waysToAnswer() {
        List<List<String>> menu = new ArrayList<>();
        for (PromptText.Entry entry : new PromptText(texts).menu(scene)) {
            menu.add(List.of(entry.heading(), String.valueOf(entry.choice().number()), entry.name(), entry.detail()));
        }
        if (scene.report() != null) {
            page.gap();
        }
        page.sayAll(TerminalText.table(menu));
        explainAnswers();
        page.say(texts.say("commands", scene.prompt().commands()), Ink.FAINT);
        // The score is printed next to the question, so that it stays in sight. An ending prints its own score.
        if (!(scene.view() instanceof View.Ending)) {
            page.say(matchScore(), Ink.STRONG);
        }
    }

    private String matchScore() {
        MatchScore score = scene.view().match();
        return score == null ? "" : score.standing(texts);
    }

    private int rowsOfMatchScore() {
        return matchScore().isEmpty()
                ? 0
                : TerminalText.wrap(matchScore(), page.columns).size();
    }

    @Override
    void describe(View view) {
        if (view instanceof View.Placement placement) {
            page.draw(oceans.underTitle(placement.boards()).lines());
        } else if (view instanceof View.Battle battle) {
            page.say(new PromptText(texts).aids(battle.boards().aids()), Ink.ERROR);
            oceans.withTarget(battle.boards());
        } else if (view instanceof View.OwnFleet own) {
            drawOwnFleet(own);
        } else if (view instanceof View.Ending ending) {
            oceans.both(ending.boards());
            page.gap();
        }
        super.describe(view);
    }

    private void drawOwnFleet(View.OwnFleet own) {
        List<String> damage = new ReportText(texts).damage(own.ocean());
        BoardText text = oceans.underTitle(own.boards());
        int widest = TerminalText.widest(damage);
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
        page.draw(beside ? BoardText.beside(text.lines(), text.width(), list) : list);
    }

    /** Arranges the entries in columns. If some do not fit, the last entry says how many are left out. */
    private List<String> inColumns(List<String> entries, int widest, int columns, int rows) {
        int pitch = BoardText.widthBeside(widest, 0);
        int capacity = Math.min(rows, entries.size()) * Math.max(1, 1 + (columns - widest) / pitch);
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < Math.min(capacity, entries.size()); i++) {
            boolean cut = i == capacity - 1 && capacity < entries.size();
            String entry = TerminalText.pad(cut ? texts.say("damage.more", entries.size() - i) : entries.get(i), pitch);
            if (i < rows) {
                lines.add(entry);
            } else {
                lines.set(i % rows, lines.get(i % rows) + entry);
            }
        }
        return lines;
    }
}
