package battleship.plain;

import battleship.flow.Dialogue;
import battleship.flow.FrontEnd;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.plain.io.LineDevice;
import battleship.plain.io.StreamDevice;
import battleship.plain.io.TerminalDevice;
import battleship.terminal.Console;
import battleship.terminal.input.Input;
import battleship.terminal.input.Keyboard;
import battleship.text.PromptText;
import battleship.text.Translations;
import battleship.text.parse.AnswerParser;
import battleship.theme.Ink;
import battleship.theme.ProgressMeter;
import battleship.theme.Style;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The line-mode front end: prints each scene, and reads one line as its answer. */
public final class LineMode implements FrontEnd {
    private static final int AUTOPLAY_MILLIS = 900;

    /** Long enough to catch a bouncing Enter, too short to feel like a pause. */
    private static final int GUARD_MILLIS = 150;

    private final LineDevice lines;
    private final Style style;
    private final boolean speech;
    private final ProgressMeter meter = new ProgressMeter();
    private final Set<Question> advised = new HashSet<>();
    private final BlockingDeque<Input> inputs = new LinkedBlockingDeque<>();
    private @Nullable Scene previous;

    LineMode(LineDevice lines, Style style, boolean speech) {
        this.lines = lines;
        this.style = style;
        this.speech = speech;
    }

    public static LineMode on(Console console, Style style, boolean speech) {
        LineMode mode = new LineMode(new TerminalDevice(console), style, speech);
        console.listen(mode.inputs::add);
        return mode;
    }

    public static LineMode on(Reader in, PrintWriter out, Style style, boolean speech) {
        return new LineMode(new StreamDevice(in, out, false), style, speech);
    }

    /** For a terminal that can neither erase nor edit, but has a person in front of it. */
    public static LineMode onDumbTerminal(Reader in, PrintWriter out, Style style, boolean speech) {
        LineMode mode = new LineMode(new StreamDevice(in, out, true), style, speech);
        Keyboard.listen(in, mode.inputs::add);
        return mode;
    }

    @Override
    public void play(Dialogue dialogue) {
        while (!dialogue.isOver()) {
            Scene scene = dialogue.scene();
            if (scene.question().form() == Question.Form.MOVE && !lines.isAttended()) {
                // With nobody to press keys, a replay is printed whole.
                show(scene, false);
                dialogue.answer(Command.ENTER);
            } else if (scene.view() instanceof View.Replay replay && replay.playing()) {
                show(scene, false);
                lines.print(
                        List.of(style.paint(Translations.of(scene.language()).say("replay.playing"), Ink.FAINT)));
                dialogue.answer(dropKeys(AUTOPLAY_MILLIS) ? Command.PAUSE : Command.NEXT);
            } else {
                show(scene, true);
                ask(dialogue, scene);
            }
        }
        Scene last = dialogue.scene();
        show(last, false);
        lines.print(List.of(new PromptText(Translations.of(last.language())).question(last.prompt())));
    }

    private void ask(Dialogue dialogue, Scene scene) {
        String question = new PromptText(Translations.of(scene.language())).question(scene.prompt());
        LineDevice.Result input = lines.read(style.paint(question, Ink.STRONG) + " ", AnswerParser.completions(scene), () -> next(Integer.MAX_VALUE));
        if (input instanceof LineDevice.Result.Line line) {
            dialogue.answer(AnswerParser.read(line.text(), scene));
        } else if (input == LineDevice.Result.None.TOO_LONG) {
            dialogue.answer(Intent.Noise.TOO_LONG);
        } else {
            dialogue.abandon();
        }
    }

    private Input next(int millis) {
        try {
            Input input = inputs.poll(millis, TimeUnit.MILLISECONDS);
            return input == null ? Input.Signal.TIME_OUT : input;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Input.Signal.END_OF_INPUT;
        }
    }

    private boolean dropKeys(int millis) {
        boolean pressed = false;
        for (Input input = lines.isAttended() ? next(lines instanceof TerminalDevice || lines instanceof StreamDevice ? millis : 0) : Input.Signal.TIME_OUT; input != Input.Signal.TIME_OUT; input = next(60)) {
            if (input instanceof Input.Signal) {
                inputs.addFirst(input);
                return true;
            }
            pressed = true;
        }
        return pressed;
    }

    @Override
    public void reached(int done, int total) {
        if (meter.isDue(done, total)) {
            lines.printFleeting(style.drawable(speech ? 100 * done / total + " %" : ProgressMeter.bar(done, total)));
        }
    }

    private void show(Scene scene, boolean asking) {
        TextPage page = new TextPage(style, lines.columns(), lines.rows());
        SceneText text = new SceneText(page, scene, speech);
        boolean wiped = turnPage(scene);
        page.gap();
        if (wiped && !lines.canErase()) {
            page.say(Translations.of(scene.language()).say("cannotErase"), Ink.FAINT);
        }
        boolean erased = scene.view().isSecret() && lines.canErase() && !speech;
        text.tell(erased || previous == null || previous.view() != scene.view());
        if (asking) {
            text.menu();
            // A listener has no way to skip a line that is the same at every turn.
            if (!speech || advised.add(scene.question()) || scene.hasProblem()) {
                text.advice();
            }
        }
        lines.print(page.lines());
        previous = scene;
    }

    /** Opens or wipes secret pages, and tells whether one was wiped. */
    private boolean turnPage(Scene scene) {
        Scene before = previous;
        boolean wipes =
                before != null && before.view().isSecret() && !scene.view().isSecret();
        if (scene.view().isSecret()) {
            lines.openSecretPage();
        } else if (wipes) {
            lines.wipe();
        }
        boolean handsOver = wipes && scene.question() == Question.HAND_OVER;
        if (handsOver || scene.notices().contains(Notice.News.BATTLE_BEGINS)) {
            lines.clear();
        }
        if (scene.question().guardsSecret()) {
            dropKeys(GUARD_MILLIS);
        }
        return wipes;
    }
}
