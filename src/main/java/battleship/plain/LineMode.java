package battleship.plain;

import battleship.flow.Command;
import battleship.flow.Dialogue;
import battleship.flow.FrontEnd;
import battleship.flow.Intent;
import battleship.flow.Notice;
import battleship.flow.Question;
import battleship.flow.Scene;
import battleship.flow.View;
import battleship.terminal.Console;
import battleship.terminal.Ink;
import battleship.terminal.ProgressMeter;
import battleship.terminal.Style;
import battleship.terminal.Symbols;
import battleship.text.Answers;
import battleship.text.Narrator;
import battleship.text.Prompts;
import battleship.text.Typeset;
import battleship.text.Words;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The line-mode front end: prints each scene, and reads one line as its answer. */
public final class LineMode implements FrontEnd {
    private static final int AUTOPLAY_MILLIS = 900;
    private static final int ROWS_AROUND_BOARD = 9;
    private static final int TALL_BOARD = 14;

    private final Lines lines;
    private final Style style;
    private final boolean speech;
    private final ProgressMeter meter = new ProgressMeter();
    private @Nullable Scene previous;

    private LineMode(Lines lines, Style style, boolean speech) {
        this.lines = lines;
        this.style = style;
        this.speech = speech;
    }

    public static LineMode on(Console console, Style style, boolean speech) {
        return new LineMode(new TerminalLines(console), style, speech);
    }

    public static LineMode on(Reader in, PrintWriter out, Style style, boolean speech) {
        return new LineMode(new StreamLines(in, out), style, speech);
    }

    @Override
    public void play(Dialogue dialogue) {
        while (!dialogue.isOver()) {
            Scene scene = dialogue.scene();
            // With nobody to press keys, a replay is printed whole.
            boolean unattended = !lines.isTerminal() && scene.question().form() == Question.Form.MOVE;
            show(scene, !unattended);
            if (unattended) {
                dialogue.answer(Command.ENTER);
            } else if (scene.view() instanceof View.Replay replay && replay.playing()) {
                dialogue.answer(lines.keyPressedWithin(AUTOPLAY_MILLIS) ? Command.PAUSE : Command.NEXT);
            } else {
                ask(dialogue, scene);
            }
        }
        Scene last = dialogue.scene();
        show(last, false);
        lines.print(List.of(new Prompts(Words.of(last.language())).question(last.prompt())));
    }

    private void ask(Dialogue dialogue, Scene scene) {
        String question = new Prompts(Words.of(scene.language())).question(scene.prompt());
        Lines.Input input = lines.read(style.paint(question, Ink.STRONG) + " ", scene);
        if (input instanceof Lines.Input.Line line) {
            dialogue.answer(Answers.read(line.text(), scene));
        } else if (input == Lines.Input.None.TOO_LONG) {
            dialogue.answer(Intent.Noise.TOO_LONG);
        } else {
            dialogue.abandon();
        }
    }

    @Override
    public void reached(int done, int total) {
        if (lines.isTerminal() && meter.isDue(done, total)) {
            lines.print(List.of(style.drawable(speech ? 100 * done / total + " %" : ProgressMeter.bar(done, total))));
        }
    }

    private void show(Scene scene, boolean asking) {
        Words words = Words.of(scene.language());
        Page page = new Page(style, lines.columns());
        boolean fresh = turnPage(scene, page, words);
        int boardRows = scene.view().isSecret() ? lines.rows() - ROWS_AROUND_BOARD : Integer.MAX_VALUE;
        ViewText views = new ViewText(page, words, speech, boardRows);
        boolean drawsView = fresh && !scene.question().isAside() && scene.report() == null;
        // Above a tall board, the news would have scrolled away before it was read.
        boolean newsLast = scene.view() instanceof View.AtSea sea
                && sea.table().rules().size().height() > TALL_BOARD
                && !speech;
        page.gap();
        tell(scene, page, words, !newsLast, false);
        if (drawsView) {
            views.write(scene);
        }
        if (scene.view() instanceof View.Battle battle && needsLegend(scene)) {
            views.legend(battle.table().rules());
        }
        tell(scene, page, words, newsLast, true);
        if (asking) {
            offer(scene, page, words, fresh);
        }
        lines.print(page.lines());
        previous = scene;
    }

    /** Opens or wipes secret pages, and tells whether the view has to be shown anew. */
    private boolean turnPage(Scene scene, Page page, Words words) {
        Scene before = previous;
        boolean wasSecret = before != null && before.view().isSecret();
        if (scene.question().guardsSecret() && (before == null || before.question() != scene.question())) {
            lines.dropPendingInput();
        }
        if (scene.view().isSecret()) {
            lines.openSecretPage();
        } else if (wasSecret) {
            lines.wipe();
            page.say(lines.isTerminal() ? "" : words.say("cannotErase"), Ink.FAINT);
        }
        boolean handsOver = wasSecret && scene.question() == Question.HAND_OVER;
        if (handsOver || scene.notices().contains(Notice.News.BATTLE_BEGINS)) {
            lines.clear();
        }
        boolean erased = scene.view().isSecret() && lines.isTerminal() && !speech;
        return erased || before == null || before.view() != scene.view();
    }

    private static boolean needsLegend(Scene scene) {
        return scene.notices().contains(Notice.News.BATTLE_BEGINS)
                || scene.notices().contains(Notice.News.RESUMED)
                || scene.report() instanceof Notice.Help;
    }

    /** Problems are told last, next to the question that they send the player back to. */
    private static void tell(Scene scene, Page page, Words words, boolean news, boolean problems) {
        for (Notice notice : scene.notices()) {
            if (notice instanceof Notice.Problem ? problems : news) {
                for (String paragraph : new Narrator(words).tell(notice)) {
                    page.say(paragraph, Symbols.inkOf(notice));
                }
            }
        }
    }

    private void offer(Scene scene, Page page, Words words, boolean fresh) {
        Prompts prompts = new Prompts(words);
        List<List<String>> menu = new ArrayList<>();
        for (List<String> entry : prompts.menu(scene)) {
            menu.add(List.of("", String.valueOf(menu.size() + 1), entry.get(0), entry.get(1)));
        }
        if (scene.report() != null) {
            page.gap();
        }
        page.sayAll(Typeset.table(menu));
        // A listener has no way to skip a line that is the same at every turn.
        boolean heardBefore = speech && fresh && previous != null && previous.question() == scene.question();
        if (!heardBefore) {
            page.say(prompts.advice(scene.prompt()), Ink.FAINT);
            page.say(words.say("commands", scene.prompt().commands()), Ink.FAINT);
        }
    }
}
