package battleship.screen;

import battleship.flow.Dialogue;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.View;
import battleship.terminal.input.Input;
import battleship.theme.Style;
import org.jspecify.annotations.Nullable;

/** The full screen without a terminal: events go in, and canvases come out. */
final class Window {
    private final Dialogue dialogue;
    private final Style style;
    private final Desk desk;
    private final Keys keys;
    private final Pointer pointer;
    private int columns;
    private int rows;
    private @Nullable Frame frame;

    Window(Dialogue dialogue, Style style, boolean mouse, int columns, int rows) {
        this.dialogue = dialogue;
        this.style = style;
        this.desk = new Desk(dialogue.scene(), mouse);
        this.keys = new Keys(desk);
        this.pointer = new Pointer(desk);
        this.columns = columns;
        this.rows = rows;
    }

    void resize(int newColumns, int newRows) {
        columns = newColumns;
        rows = newRows;
        frame = null;
    }

    /** Drawn only when asked for, so that a burst of typing costs one frame. */
    Frame frame() {
        if (frame == null) {
            frame = Composer.compose(desk, style, columns, rows);
        }
        return frame;
    }

    /** Whether time alone moves the scene on. */
    boolean isPlaying() {
        return desk.scene().view() instanceof View.Replay replay && replay.playing() && desk.report() == null;
    }

    /** Nothing is answered blind: a window that is too small takes no input. */
    void handle(Input event, long millis) {
        if (!Composer.fits(columns, rows)) {
            return;
        }
        Intent intent = null;
        if (event instanceof Input.Text text) {
            keys.type(text.text());
        } else if (event instanceof Input.Key key) {
            intent = keys.press(key, frame(), millis);
        } else if (event instanceof Input.Mouse mouse) {
            intent = pointer.use(mouse, frame(), millis);
        }
        if (event == Input.Signal.TIME_OUT && isPlaying()) {
            answer(Command.NEXT);
        } else if (intent != null) {
            desk.input().clear();
            // Whatever asks for the next move while the replay runs by itself is a request to stop.
            answer(intent == Command.NEXT && isPlaying() ? Command.PAUSE : intent);
        }
        frame = null;
    }

    private void answer(Intent intent) {
        dialogue.answer(intent);
        desk.show(dialogue.scene());
        frame = null;
        if (desk.focus() != null
                && desk.report() == null
                && !dialogue.isOver()
                && frame().focused().isEmpty()) {
            desk.resetFocus();
        }
    }
}
