package battleship.screen;

import battleship.flow.Dialogue;
import battleship.flow.FrontEnd;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.terminal.Console;
import battleship.terminal.Interrupted;
import battleship.terminal.input.Input;
import battleship.text.NoticeText;
import battleship.text.PromptText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.ProgressMeter;
import battleship.theme.Style;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Runs a {@link Window} on a real terminal. */
public final class FullScreen implements FrontEnd {
    /** A terminal that knows these shows a frame only once it is whole, and the others ignore them. */
    private static final String FRAME_START = "\033[?2026h";

    private static final String FRAME_END = "\033[?2026l";
    private static final int AUTOPLAY_MILLIS = 800;
    private static final int QUIET_MILLIS = 60;

    private final Console console;
    private final Style style;
    private final boolean mouse;
    private final Painter painter;
    private final BlockingQueue<Input> inputs = new LinkedBlockingQueue<>();
    private volatile boolean cancelled;
    private final ProgressMeter meter = new ProgressMeter();
    private boolean open;
    private int columns;
    private int rows;

    public FullScreen(Console console, Style style, boolean mouse) {
        this.console = console;
        this.style = style;
        this.mouse = mouse;
        this.painter = new Painter(style);
    }

    @Override
    public void play(Dialogue dialogue) {
        takeTerminal();
        Window window = new Window(dialogue, style, mouse, columns, rows);
        draw(window.frame().canvas());
        boolean interrupted = false;
        while (!dialogue.isOver()) {
            console.setSecret(dialogue.scene().view().isSecret());
            Question before = dialogue.scene().question();
            Input event = next(window.isPlaying() ? AUTOPLAY_MILLIS : 0);
            interrupted = event == Input.Signal.INTERRUPT;
            handle(event, window, dialogue);
            if (dialogue.scene().question().guardsSecret() && dialogue.scene().question() != before) {
                interrupted = dropPendingInput(window, dialogue);
            }
            if (inputs.isEmpty() && !dialogue.isOver()) {
                draw(window.frame().canvas());
            }
        }
        sayFarewell(dialogue.scene());
        if (interrupted) {
            throw new Interrupted();
        }
    }

    private void handle(Input event, Window window, Dialogue dialogue) {
        if (event == Input.Signal.INTERRUPT || event == Input.Signal.END_OF_INPUT) {
            dialogue.abandon();
        } else if (event instanceof Input.Signal signal && signal != Input.Signal.TIME_OUT) {
            if (signal == Input.Signal.SUSPEND) {
                console.suspend();
            }
            takeTerminal();
            window.resize(columns, rows);
        } else {
            window.handle(event, System.nanoTime() / 1_000_000);
        }
    }

    /** Blanks the screen and lets keys typed ahead, or held down, run out. Tells whether Ctrl-C was among them. */
    private boolean dropPendingInput(Window window, Dialogue dialogue) {
        draw(new Canvas(columns, rows));
        long quietFrom = System.nanoTime();
        while (!dialogue.isOver() && System.nanoTime() - quietFrom < QUIET_MILLIS * 1_000_000L) {
            Input event = next(QUIET_MILLIS);
            if (event instanceof Input.Signal) {
                handle(event, window, dialogue);
            } else if (!(event instanceof Input.Mouse moved && moved.action() == Input.Mouse.Action.MOVE)) {
                quietFrom = System.nanoTime();
            }
        }
        return cancelled;
    }

    /** Also serves to start afresh, after a resize or a stay in the background. */
    private void takeTerminal() {
        console.take(mouse);
        columns = console.columns();
        rows = console.rows();
        painter.forget();
        if (!open) {
            open = true;
            console.listen(input -> { cancelled = cancelled || input == Input.Signal.INTERRUPT; inputs.add(input); });
        }
    }

    private Input next(int millis) {
        try {
            Input input = millis == 0 ? inputs.take() : inputs.poll(millis, TimeUnit.MILLISECONDS);
            return input == null ? Input.Signal.TIME_OUT : input;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Input.Signal.END_OF_INPUT;
        }
    }

    private void draw(Canvas canvas) {
        String changes = painter.paint(canvas);
        if (!changes.isEmpty()) {
            console.write(FRAME_START + changes + FRAME_END);
        }
    }

    @Override
    public void reached(int done, int total) {
        if (cancelled) {
            throw new Interrupted();
        }
        if (meter.isDue(done, total)) {
            if (!open) {
                takeTerminal();
            }
            Canvas canvas = new Canvas(columns, rows);
            canvas.centre(canvas.area().centre(columns, 1), ProgressMeter.bar(done, total), Ink.ACCENT);
            draw(canvas);
        }
    }

    private void sayFarewell(Scene scene) {
        console.release();
        Translations texts = Translations.of(scene.language());
        for (Notice notice : scene.notices()) {
            console.write(style.drawable(new NoticeText(texts).tell(notice).get(0)) + "\n");
        }
        console.write(new PromptText(texts).question(scene.prompt()) + "\n");
    }
}
