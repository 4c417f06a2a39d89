package battleship.screen;

import battleship.flow.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.loop.Event;
import battleship.loop.EventSource;
import battleship.loop.FrontEnd;
import battleship.loop.InputGuard;
import battleship.loop.LongWork;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.screen.art.Painter;
import battleship.screen.widget.Frame;
import battleship.screen.widget.InvitationBand;
import battleship.screen.widget.Page;
import battleship.terminal.Display;
import battleship.terminal.Input;
import battleship.terminal.Interrupted;
import battleship.text.NoticeText;
import battleship.text.PromptText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.ProgressMeter;
import battleship.theme.Style;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The full-screen front end. It owns the terminal and the clock: it hands events to a {@link ScreenModel}, and paints
 * the model's frames when they are due.
 */
public final class FullScreen implements FrontEnd {
    private static final String BELL = "\007";
    private static final int LAST_ANSWER_MILLIS = 500;

    private final Display display;
    private final InputGuard events;
    private final Frame.Abilities abilities;
    private final Painter painter;
    private final ProgressMeter meter = new ProgressMeter();
    private @Nullable ScreenModel model;
    private @Nullable Area size;
    private @Nullable Question asked;
    private boolean mouseLent;
    private final FramePacer pacer = new FramePacer();

    /** When the next frame must be drawn, however slow the link is: at once after input, or when an animation ends. */
    private long dueAt;

    public FullScreen(Display display, EventSource events, Style style, boolean mouse) {
        this.display = display;
        this.events = new InputGuard(events);
        this.abilities = new Frame.Abilities(style, mouse, display.hasHover());
        // Start without colours, because a progress bar can appear before the first scene brings the settings.
        this.painter = new Painter(new Style(Style.Colours.NONE, style.glyphs()));
    }

    ScreenModel model() {
        return Objects.requireNonNull(model);
    }

    @Override
    public void show(Scene scene) {
        if (model != null
                && size != null
                && model.scene().view().isSecret()
                && !scene.view().isSecret()) {
            // Repaint the whole window after a secret view. Some fonts draw outside their cells, so painting only the
            // changes would leave the outline of a ship.
            size = null;
        }
        if (model == null) {
            model = new ScreenModel(abilities, scene, events.now());
        } else {
            model.show(scene, events.now());
        }
        painter.use(abilities.style().under(scene.settings()));
        lendMouse(mouseLent && scene.invitation() != null);
        dueAt = 0;
        // The next Enter fires, so wait until the last key press is over. Otherwise the Enter of a script that answers
        // the prompt at once would be taken for a double press, and ignored.
        if (scene.question() == Question.SALVO_READY
                || !scene.notices(Notice.Hint.class).isEmpty()) {
            events.awaitEndOfGesture();
        }
        // Start the shot's animation now, while the computer is still choosing its reply.
        if (scene.question().isWaiting() && isAnimating() && events.now() >= pacer.nextFrameAt()) {
            draw();
        }
    }

    @Override
    public Event await() {
        Question question = model().scene().question();
        if (question != asked && !isAnimating()) {
            asked = question;
            if (question.isCurtain()) {
                paint(blank());
            }
            events.settleBefore(question);
            dueAt = 0;
        }
        if (events.now() >= nextFrameAt()) {
            draw();
        }
        Event event = events.next(nextFrameAt());
        if (event instanceof Event.Pressed key && key.input() == Input.Signal.CONTROL_D) {
            // While the player is typing, Ctrl-D does nothing. Otherwise it ends the input, as it does in a shell.
            return model().isEditing() ? new Event.Woken() : Event.Closed.END_OF_INPUT;
        }
        return event;
    }

    private long nextFrameAt() {
        return pacer.nextFrameAt() < model().movesUntil() ? Math.min(dueAt, pacer.nextFrameAt()) : dueAt;
    }

    /** Draws a frame unless more input is waiting, so that a burst of typing costs only one frame. */
    private void draw() {
        if (!events.isIdle()) {
            return;
        }
        long start = events.now();
        Frame frame = model().frame(size(), start);
        model().shown(frame, start);
        display.setSecret(model().scene().view().isSecret());
        painter.use(frame.style());
        String changes = painter.paint(frame.canvas());
        boolean asks = model().isShowingShot(start) && display.takesStatusRequests() && !changes.isEmpty();
        long composed = events.now();
        display.drawFrame(asks ? changes + FramePacer.STATUS_REQUEST : changes);
        pacer.sent(changes.length(), asks, start, composed, events.now());
        if (model().takeBell(start)) {
            ring();
        }
        dueAt = model().nextChangeAt(start);
    }

    @Override
    public Optional<Intent> interpret(Event event) {
        if (!(event instanceof Event.Pressed pressed)) {
            return Optional.ofNullable(model().onTick(events.now()));
        }
        if (pressed.input() == Input.Signal.STATUS_REPORT) {
            pacer.answered();
            return Optional.empty();
        }
        // Input needs a new frame at once, except for mouse movement while a shot is animated.
        boolean mouseMoved =
                pressed.input() instanceof Input.Mouse && !pressed.input().isPress();
        if (!mouseMoved || !isAnimating()) {
            dueAt = 0;
        }
        if (pressed.input() instanceof Input.Signal signal) {
            if (signal == Input.Signal.SUSPEND) {
                takeLastAnswers();
                display.suspend();
            }
            size = null;
            model().forgetMap();
            return Optional.empty();
        }
        if (copiesInvitation(pressed.input())) {
            return Optional.empty();
        }
        lendMouse(mouseLent && !pressed.input().isPress());
        return Optional.ofNullable(model().onPress(pressed, size(), events.now()));
    }

    /**
     * Copies the invitation if the input is a click on it, and returns whether it was. Some terminals ignore the
     * request to copy, so the mouse is also left to the terminal, where the player can select the text by hand.
     */
    private boolean copiesInvitation(Input input) {
        Scene scene = model().scene();
        if (scene.invitation() == null
                || !(input instanceof Input.Mouse mouse && mouse.action() == Input.Mouse.Action.CLICK)
                || !InvitationBand.area(scene, size()).contains(mouse.x(), mouse.y())) {
            return false;
        }
        display.write(InvitationBand.copying(scene.invitation()));
        model().page().remark(new Page.Remark("invitation.copied", Ink.GOOD));
        lendMouse(true);
        return true;
    }

    /** Leaves the mouse to the terminal, or takes it back. */
    private void lendMouse(boolean lent) {
        if (lent != mouseLent) {
            mouseLent = lent;
            size = null;
        }
    }

    @Override
    public boolean isAnimating() {
        return model().isShowingShot(events.now());
    }

    @Override
    public void ring() {
        display.write(BELL);
    }

    @Override
    public void finish() {
        takeLastAnswers();
        display.release();
        Scene scene = model().scene();
        Translations texts = Translations.of(scene.language());
        Style style = abilities.style().under(scene.settings());
        for (Notice notice : scene.notices()) {
            NoticeText words = new NoticeText(texts);
            List<String> lines =
                    notice instanceof Notice.Said said ? words.rows(said, display.columns()) : words.tell(notice);
            lines.forEach(line -> display.write(style.drawable(line) + "\n"));
        }
        display.write(new PromptText(texts).question(scene.prompt()) + "\n");
    }

    @Override
    public void reached(LongWork work, int done, int total) {
        if (events.isInterrupted()) {
            throw new Interrupted();
        }
        if (meter.isDue(done, total)) {
            Canvas canvas = blank();
            Area middle = canvas.area().centre(canvas.area().width(), 3);
            canvas.centre(middle, Translations.of(work.language()).say(work.textKey()), Ink.STRONG);
            canvas.centre(middle.row(2), ProgressMeter.bar(done, total), Ink.ACCENT);
            paint(canvas);
        }
    }

    private void takeLastAnswers() {
        long deadline = events.now() + LAST_ANSWER_MILLIS;
        while (pacer.awaitsAnswer() && events.takeOutOfTurn(Input.Signal.STATUS_REPORT, deadline)) {
            pacer.answered();
        }
    }

    private Canvas blank() {
        return new Canvas(size().width(), size().height());
    }

    /**
     * Returns the window's area. The terminal is set up on the first call, and again whenever the size was reset to
     * null.
     */
    private Area size() {
        if (size == null) {
            display.take(abilities.mouse() && !mouseLent);
            painter.forget();
            size = new Area(0, 0, display.columns(), display.rows());
        }
        return size;
    }

    private void paint(Canvas canvas) {
        display.drawFrame(painter.paint(canvas));
        dueAt = 0;
    }
}
