package battleship.plain;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.loop.Event;
import battleship.loop.EventSource;
import battleship.loop.FrontEnd;
import battleship.loop.InputGuard;
import battleship.plain.io.LineDevice;
import battleship.terminal.Interrupted;
import battleship.terminal.input.Input;
import battleship.text.PromptText;
import battleship.text.Translations;
import battleship.text.parse.AnswerParser;
import battleship.theme.Ink;
import battleship.theme.ProgressMeter;
import battleship.theme.Style;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The line-mode front end: prints each scene, and reads one line as its answer. */
public final class LineMode implements FrontEnd {
    private static final int AUTOPLAY_MILLIS = 900;

    private final LineDevice device;
    private final InputGuard events;
    private final Style style;
    private final boolean speech;
    private final ProgressMeter meter = new ProgressMeter();
    private final Set<Question> advised = new HashSet<>();
    private @Nullable Scene unprinted;
    private @Nullable Scene printed;
    private @Nullable Event waking;
    private long nextMoveAt;

    /** A pipe's lines are read from the device; a person's keys come through the events. */
    public LineMode(LineDevice device, EventSource events, Style style, boolean speech) {
        this.device = device;
        this.events = new InputGuard(events);
        this.style = style;
        this.speech = speech;
    }

    /** A shot and the computer's reply are printed together, above one pair of boards. */
    @Override public void show(Scene scene) { unprinted = unprinted == null ? scene : scene.after(unprinted); }

    @Override public Event await() {
        Scene scene = Objects.requireNonNull(unprinted == null ? printed : unprinted);
        if (scene.question().form() == Question.Form.MOVE && !device.isAttended()) {
            // With nobody to press keys, a replay is printed whole.
            print(false);
            return new Event.Answered(Command.ENTER);
        }
        if (scene.view() instanceof View.Replay replay && replay.playing()) {
            if (print(false)) {
                device.print(List.of(style.paint(Translations.of(scene.language()).say("replay.playing"), Ink.FAINT)));
                nextMoveAt = events.now() + AUTOPLAY_MILLIS;
            }
            return events.next(nextMoveAt);
        }
        print(true);
        return ask(scene);
    }

    /** Only a replay that plays by itself gets single keys and ticks. */
    @Override public Optional<Intent> interpret(Event event) {
        if (!(event instanceof Event.Pressed pressed)) { return Optional.of(Command.NEXT); }
        if (pressed.input() == Input.Signal.SUSPEND) { device.suspend(); }
        return InputGuard.isGesture(pressed) ? Optional.of(Command.PAUSE) : Optional.empty();
    }

    @Override public void finish() {
        print(false);
        Scene last = Objects.requireNonNull(printed);
        device.print(List.of(new PromptText(Translations.of(last.language())).question(last.prompt())));
    }

    @Override public void reached(int done, int total) {
        if (events.isInterrupted()) { throw new Interrupted(); }
        if (meter.isDue(done, total)) {
            device.printFleeting(style.drawable(speech ? 100 * done / total + " %" : ProgressMeter.bar(done, total)));
        }
    }

    private Event ask(Scene scene) {
        String question = new PromptText(Translations.of(scene.language())).question(scene.prompt());
        LineDevice.Result result = device.read(style.paint(question, Ink.STRONG) + " ", AnswerParser.completions(scene), this::nextKey);
        if (result instanceof LineDevice.Result.Line line) { return new Event.Answered(AnswerParser.read(line.text(), scene)); }
        return switch ((LineDevice.Result.None) result) {
            case TOO_LONG -> new Event.Answered(Intent.Noise.TOO_LONG);
            case ENDED -> Event.Closed.END_OF_INPUT;
            case WOKEN -> Objects.requireNonNull(waking);
        };
    }

    /** Whatever is no key makes the editor stand back, and goes to the loop. */
    private Input nextKey() {
        Event event = events.next(EventSource.NEVER);
        if (event instanceof Event.Pressed pressed) { return pressed.input(); }
        waking = event;
        return event == Event.Closed.END_OF_INPUT ? Input.Signal.END_OF_INPUT : Input.Signal.WAKE;
    }

    /** Tells whether there was a scene to print. */
    private boolean print(boolean asking) {
        Scene scene = unprinted;
        if (scene == null) { return false; }
        TextPage page = new TextPage(style, device.columns(), device.rows());
        SceneText text = new SceneText(page, scene, speech);
        boolean wiped = turnPage(scene);
        page.gap();
        if (wiped && !device.canErase()) { page.say(Translations.of(scene.language()).say("cannotErase"), Ink.FAINT); }
        boolean erased = scene.view().isSecret() && device.canErase() && !speech;
        text.tell(erased || printed == null || printed.view() != scene.view());
        if (asking) {
            text.menu();
            // A listener has no way to skip a line that is the same at every turn.
            if (!speech || advised.add(scene.question()) || scene.hasProblem()) { text.advice(); }
        }
        device.print(page.lines());
        printed = scene;
        unprinted = null;
        return true;
    }

    /** Opens or wipes secret pages, and tells whether one was wiped. */
    private boolean turnPage(Scene scene) {
        Scene before = printed;
        boolean wipes = before != null && before.view().isSecret() && !scene.view().isSecret();
        if (scene.view().isSecret()) {
            device.openSecretPage();
        } else if (wipes) {
            device.wipe();
        }
        boolean handsOver = wipes && scene.question() == Question.HAND_OVER;
        if (handsOver || scene.notices().contains(Notice.News.BATTLE_BEGINS)) { device.clear(); }
        if (device.isAttended() && (before == null || before.question() != scene.question())) { events.settleBefore(scene.question()); }
        return wipes;
    }
}
