package battleship.screen;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.loop.Event;
import battleship.loop.EventSource;
import battleship.loop.FrontEnd;
import battleship.loop.InputGuard;
import battleship.terminal.Display;
import battleship.terminal.Interrupted;
import battleship.terminal.input.Input;
import battleship.text.NoticeText;
import battleship.text.PromptText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.ProgressMeter;
import battleship.theme.Style;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The full-screen front end: keeps a terminal showing a {@link Window}. */
public final class FullScreen implements FrontEnd {
    /** A terminal that knows these shows a frame only once it is whole, and the others ignore them. */
    private static final String FRAME_START = "\033[?2026h";

    private static final String FRAME_END = "\033[?2026l";

    private final Display display;
    private final InputGuard events;
    private final Style style;
    private final boolean mouse;
    private final Painter painter;
    private final Window window;
    private final ProgressMeter meter = new ProgressMeter();
    private boolean taken;
    private @Nullable Question asked;

    public FullScreen(Display display, EventSource events, Style style, boolean mouse) {
        this.display = display;
        this.events = new InputGuard(events);
        this.style = style;
        this.mouse = mouse;
        this.painter = new Painter(style);
        this.window = new Window(style, mouse);
    }

    Window window() { return window; }

    @Override public void show(Scene scene) { window.show(scene, events.now()); }

    @Override public Event await() {
        takeOnce();
        Question question = window.scene().question();
        if (question != asked) {
            asked = question;
            if (question.isCurtain()) { paint(window.blank()); }
            events.settleBefore(question);
        }
        // A burst of typing costs one frame.
        if (events.isIdle()) {
            display.setSecret(window.scene().view().isSecret());
            paint(window.frame().canvas());
        }
        return events.next(window.nextTickAt());
    }

    @Override public Optional<Intent> interpret(Event event) {
        if (event instanceof Event.Pressed pressed && pressed.input() instanceof Input.Signal signal) {
            if (signal == Input.Signal.SUSPEND) { display.suspend(); }
            take();
            return Optional.empty();
        }
        return Optional.ofNullable(window.handle(event));
    }

    @Override public void finish() {
        display.release();
        Scene scene = window.scene();
        Translations texts = Translations.of(scene.language());
        for (Notice notice : scene.notices()) {
            new NoticeText(texts).tell(notice).forEach(line -> display.write(style.drawable(line) + "\n"));
        }
        display.write(new PromptText(texts).question(scene.prompt()) + "\n");
    }

    @Override public void reached(int done, int total) {
        if (events.isInterrupted()) { throw new Interrupted(); }
        if (meter.isDue(done, total)) {
            takeOnce();
            Canvas canvas = window.blank();
            canvas.centre(canvas.area().centre(canvas.area().width(), 1), ProgressMeter.bar(done, total), Ink.ACCENT);
            paint(canvas);
        }
    }

    private void takeOnce() { if (!taken) { take(); } }

    /** Also serves to start afresh, after a resize or a stay in the background. */
    private void take() {
        taken = true;
        display.take(mouse);
        window.resize(display.columns(), display.rows());
        painter.forget();
    }

    private void paint(Canvas canvas) {
        String changes = painter.paint(canvas);
        if (!changes.isEmpty()) { display.write(FRAME_START + changes + FRAME_END); }
    }
}
