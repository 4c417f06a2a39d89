package battleship.plain;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.flow.settings.DisplayMode;
import battleship.flow.settings.Setting;
import battleship.game.Side;
import battleship.loop.Event;
import battleship.loop.EventSource;
import battleship.loop.FrontEnd;
import battleship.loop.InputGuard;
import battleship.loop.LongWork;
import battleship.terminal.Input;
import battleship.terminal.Interrupted;
import battleship.text.AnswerParser;
import battleship.text.PromptText;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.ProgressMeter;
import battleship.theme.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The line-mode front end: prints each scene, and reads one line as its answer. */
public final class LineMode implements FrontEnd {

    private static final String BELL = "\007";

    private final LineDevice device;
    private final InputGuard events;
    private final Style guess;
    private final DisplayMode mode;
    private final SpokenScene.Heard heard = new SpokenScene.Heard();
    private final ProgressMeter meter = new ProgressMeter();
    private Style style;
    private List<String> lastPage = List.of();
    private @Nullable Scene unprinted;
    private @Nullable Scene printed;
    private @Nullable Event waking;
    private long nextMoveAt;
    private boolean bellRequested;

    /** A pipe's lines are read from the device, while a person's keys arrive as events. */
    public LineMode(LineDevice device, EventSource events, Style guess, DisplayMode mode) {
        this.device = device;
        this.events = new InputGuard(events);
        this.guess = guess;
        this.style = guess;
        this.mode = mode;
    }

    /** Scenes are merged until input is needed, so that a shot and the computer's reply are printed together. */
    @Override
    public void show(Scene scene) {
        style = guess.under(scene.settings());
        unprinted = unprinted == null ? scene : scene.after(unprinted);
    }

    @Override
    public Event await() {
        Scene scene = Objects.requireNonNull(unprinted == null ? printed : unprinted);
        if (scene.question().form() == Question.Form.MOVE && !device.isAttended()) {
            if (scene.question() == Question.REVIEW
                    && scene.view() instanceof View.Overview page
                    && page.learner() == Side.ONE
                    && scene.prompt().commands().contains(Command.OTHER)) {
                // The review began with the first player's page, so it ends with the second player's.
                return new Event.Answered(Command.OTHER);
            }
            // With nobody to press keys, a replay is printed whole.
            print(false);
            return new Event.Answered(Command.ENTER);
        }
        if (scene.view() instanceof View.Replay replay && replay.playing()) {
            if (print(false)) {
                device.print(
                        List.of(style.paint(Translations.of(scene.language()).say("replay.playing"), Ink.FAINT)));
                nextMoveAt = events.now() + View.Replay.AUTOPLAY_MILLIS;
            }
            Event event = events.next(nextMoveAt);
            return event instanceof Event.Pressed key && key.input() == Input.Signal.CONTROL_D
                    ? Event.Closed.END_OF_INPUT
                    : event;
        }
        if (!device.isAttended() && !events.isIdle()) {
            // Pending events come first, so that the pipe's next line answers the latest question.
            return events.next(EventSource.NEVER);
        }
        if (unprinted != null) {
            device.holdBack(line -> waitsForTurn(line, scene));
        }
        print(true);
        return ask(scene);
    }

    /**
     * Whether a piped line must wait for the player's turn. A script cannot know when its turn comes, so only the
     * commands that work while waiting, such as quit, are taken at once.
     */
    private static boolean waitsForTurn(String line, Scene scene) {
        if (!scene.question().isWaiting()) {
            return false;
        }
        Intent intent = AnswerParser.read(line, scene);
        return !(intent instanceof Intent.Say
                || intent instanceof Intent.Name
                || (intent instanceof Command command
                        && scene.prompt().commands().contains(command)));
    }

    @Override
    public void ring() {
        bellRequested = true;
    }

    /** Line mode gets single keys and timer ticks only while a replay is playing by itself. */
    @Override
    public Optional<Intent> interpret(Event event) {
        if (!(event instanceof Event.Pressed pressed)) {
            return Optional.of(Command.NEXT);
        }
        if (pressed.input() == Input.Signal.SUSPEND) {
            device.suspend();
        }
        return pressed.input().isPress() ? Optional.of(Command.PAUSE) : Optional.empty();
    }

    @Override
    public void finish() {
        print(false);
        Scene last = Objects.requireNonNull(printed);
        device.print(List.of(new PromptText(Translations.of(last.language())).question(last.prompt())));
    }

    @Override
    public void reached(LongWork work, int done, int total) {
        if (events.isInterrupted()) {
            throw new Interrupted();
        }
        if (meter.isDue(done, total)) {
            String label = Translations.of(work.language()).say(work.textKey());
            String bar = mode == DisplayMode.SPEECH ? 100 * done / total + " %" : ProgressMeter.bar(done, total);
            device.printTemporary(style.drawable(TerminalText.fit(label + " " + bar, device.columns() - 1)));
        }
    }

    private Event ask(Scene scene) {
        String question = new PromptText(Translations.of(scene.language())).question(scene.prompt());
        LineDevice.Result result = device.read(
                style.paint(question, promptInk(scene)) + " ", AnswerParser.completions(scene), this::nextKey);
        if (result instanceof LineDevice.Result.Line line) {
            Intent answer = AnswerParser.read(line.text(), scene);
            // In speech mode, "board" describes the board in words.
            return new Event.Answered(mode == DisplayMode.SPEECH && answer == Command.BOARD ? Command.LOOK : answer);
        }
        return switch ((LineDevice.Result.None) result) {
            case NOT_TEXT -> new Event.Answered(Intent.Unparsed.NOT_TEXT);
            case TOO_LONG -> new Event.Answered(Intent.Unparsed.TOO_LONG);
            case ENDED -> Event.Closed.END_OF_INPUT;
            case WOKEN -> Objects.requireNonNull(waking);
        };
    }

    /** A question has the colour of the player who is to answer it. */
    private static Ink promptInk(Scene scene) {
        View view = scene.view();
        if (view instanceof View.Battle battle) {
            return Ink.of(battle.boards().focus().other());
        } else if (view instanceof View.Placement || view instanceof View.OwnFleet) {
            return Ink.of(((View.WithBoards) view).boards().focus());
        }
        return view instanceof View.Curtain curtain && curtain.called() != null
                ? Ink.of(curtain.called().side())
                : Ink.STRONG;
    }

    /** Gives the line editor its next key. Any other event interrupts the editor and is passed to the loop. */
    private Input nextKey() {
        Event event = events.next(EventSource.NEVER);
        if (event instanceof Event.Pressed pressed) {
            return pressed.input();
        }
        waking = event;
        return event == Event.Closed.END_OF_INPUT ? Input.Signal.END_OF_INPUT : Input.Signal.WAKE;
    }

    /** Prints the waiting scene, and returns whether there was one. */
    private boolean print(boolean asking) {
        Scene scene = unprinted;
        if (scene == null) {
            return false;
        }
        boolean wiped = updateSecretPage(scene);
        // The "repeat" command prints the last page again, unless there is news or the question has changed.
        Scene news = scene.without(Notice.SaidAgain.class);
        if (scene.notices(Notice.SaidAgain.class).isEmpty()
                || !news.notices().isEmpty()
                || printed == null
                || printed.question() != scene.question()) {
            lastPage = write(news, asking, wiped && !device.canErase());
        }
        List<String> lines = new ArrayList<>(lastPage);
        if (bellRequested || ringsBell(scene)) {
            bellRequested = false;
            lines.set(0, BELL + lines.get(0));
        }
        device.print(lines);
        printed = scene;
        unprinted = null;
        return true;
    }

    private List<String> write(Scene scene, boolean asking, boolean stillInScrollback) {
        Translations texts = Translations.of(scene.language());
        SceneText text = mode == DisplayMode.SPEECH
                ? new SpokenScene(TextPage.forListener(style, texts), scene, printed, heard)
                : new DrawnScene(
                        new TextPage(style, texts, device.columns(), device.rows()), scene, printed, device.canErase());
        return text.write(asking, stillInScrollback ? texts.say("cannotErase") : "");
    }

    private boolean ringsBell(Scene scene) {
        return device.isAttended()
                && scene.settings().isOn(Setting.BELL)
                && scene.notices(Notice.Fired.class).stream().anyMatch(Notice.Fired::hasHit);
    }

    /** Opens or wipes a secret page as the scene requires, and returns whether one was wiped. */
    private boolean updateSecretPage(Scene scene) {
        Scene before = printed;
        boolean wipes =
                before != null && before.view().isSecret() && !scene.view().isSecret();
        if (scene.view().isSecret()) {
            device.openSecretPage();
        } else if (wipes) {
            device.wipe();
        }
        boolean handsOver = wipes && scene.question() == Question.HAND_OVER;
        if (handsOver || scene.notices().contains(Message.BATTLE_BEGINS)) {
            device.clear();
        }
        if (device.isAttended() && (before == null || before.question() != scene.question())) {
            events.settleBefore(scene.question());
        }
        return wipes;
    }
}
