package battleship.screen;

import battleship.flow.Dialogue;
import battleship.flow.FrontEnd;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.terminal.Console;
import battleship.terminal.Interrupted;
import battleship.terminal.input.Input;
import battleship.terminal.input.InputDecoder;
import battleship.terminal.input.KeyReader;
import battleship.text.NoticeText;
import battleship.text.PromptText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.ProgressMeter;
import battleship.theme.Style;
import org.jline.terminal.Terminal;

/** Runs a {@link Window} on a real terminal. */
public final class FullScreen implements FrontEnd {
    /** Cursor hidden, no wrapping at the last column, bracketed paste. */
    private static final String MODES_ON = "\033[?25l\033[?7l\033[?2004h";

    private static final String MODES_OFF = "\033[?2004l\033[?7h\033[?25h";
    private static final String MOUSE_ON = "\033[?1000h\033[?1003h\033[?1006h";
    private static final String MOUSE_OFF = "\033[?1006l\033[?1003l\033[?1000l";

    /** A terminal that knows these shows a frame only once it is whole, and the others ignore them. */
    private static final String FRAME_START = "\033[?2026h";

    private static final String FRAME_END = "\033[?2026l";
    private static final int AUTOPLAY_MILLIS = 800;
    private static final int QUIET_MILLIS = 60;

    private final Console console;
    private final Style style;
    private final boolean mouse;
    private final Painter painter;
    private final KeyReader keyboard;
    private final InputDecoder decoder;
    private final ProgressMeter meter = new ProgressMeter();
    private boolean open;
    private int columns;
    private int rows;

    public FullScreen(Console console, Style style, boolean mouse) {
        this.console = console;
        this.style = style;
        this.mouse = mouse;
        this.painter = new Painter(style);
        this.keyboard = new KeyReader(console.keys());
        this.decoder = new InputDecoder(keyboard);
    }

    @Override
    public void play(Dialogue dialogue) {
        takeTerminal();
        Window window = new Window(dialogue, style, mouse, columns, rows);
        draw(window.frame().canvas());
        listenToSignals();
        boolean interrupted = false;
        while (!dialogue.isOver()) {
            Question before = dialogue.scene().question();
            Input event = decoder.next(window.isPlaying() ? AUTOPLAY_MILLIS : 0);
            interrupted = event == Input.Signal.INTERRUPT;
            handle(event, window, dialogue);
            if (dialogue.scene().question().guardsSecret() && dialogue.scene().question() != before) {
                interrupted = dropPendingInput(window, dialogue);
            }
            if (!keyboard.hasInput() && !dialogue.isOver()) {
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
            if (console.rows() < rows && dialogue.scene().view().isSecret()) {
                console.noteSpill();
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
            Input event = decoder.next(QUIET_MILLIS);
            if (event instanceof Input.Signal) {
                handle(event, window, dialogue);
            } else if (!(event instanceof Input.Mouse moved && moved.action() == Input.Mouse.Action.MOVE)) {
                quietFrom = System.nanoTime();
            }
        }
        return keyboard.isCancelled();
    }

    /** Also serves to start afresh, after a resize or a stay in the background. */
    private void takeTerminal() {
        console.enterRawMode();
        console.setModes(mouse ? MODES_ON + MOUSE_ON : MODES_ON, mouse ? MOUSE_OFF + MODES_OFF : MODES_OFF);
        console.trackWindowsMouse(mouse);
        columns = console.columns();
        rows = console.rows();
        console.openPrivatePage();
        painter.forget();
        if (!open) {
            open = true;
            keyboard.start();
        }
    }

    /** Left until the first frame is out, because JLine takes a while over it. */
    private void listenToSignals() {
        Terminal terminal = console.terminal();
        terminal.handle(Terminal.Signal.WINCH, signal -> keyboard.post(Input.Signal.REDRAW));
        terminal.handle(Terminal.Signal.CONT, signal -> keyboard.post(Input.Signal.REDRAW));
        terminal.handle(Terminal.Signal.TSTP, signal -> keyboard.post(Input.Signal.SUSPEND));
        if (columns != console.columns() || rows != console.rows()) {
            keyboard.post(Input.Signal.REDRAW);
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
        if (keyboard.isCancelled()) {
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
