package battleship.screen;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.loop.Event;
import battleship.loop.EventSource;
import battleship.terminal.input.Input;
import battleship.theme.Style;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The full screen without a terminal: scenes and events go in, canvases and intents come out. */
final class Window {
    private static final int AUTOPLAY_MILLIS = 800;
    private final Style style;
    private final boolean mouse;
    private @Nullable Desk desk;
    private @Nullable Keys keys;
    private @Nullable Pointer pointer;
    private int columns = 80;
    private int rows = 24;
    private long shownAt;
    private @Nullable Frame frame;

    Window(Style style, boolean mouse) { this.style = style; this.mouse = mouse; }

    private Desk desk() { return Objects.requireNonNull(desk); }

    void show(Scene scene, long now) {
        if (desk == null) { desk = new Desk(scene, mouse); keys = new Keys(desk); pointer = new Pointer(desk); }
        else { desk.show(desk.scene().question() == Question.WAITING ? scene.after(desk.scene()) : scene); }
        shownAt = now;
        frame = null;
        if (desk.focus() != null && desk.report() == null && scene.question() != Question.FAREWELL && frame().focused().isEmpty()) { desk.resetFocus(); frame = null; }
    }

    Scene scene() { return desk().scene(); }

    Canvas blank() { return new Canvas(columns, rows); }

    void resize(int newColumns, int newRows) { columns = newColumns; rows = newRows; frame = null; }

    Frame frame() {
        if (frame == null) { frame = Composer.compose(desk(), style, columns, rows); }
        return frame;
    }

    private boolean isPlaying() { return scene().view() instanceof View.Replay replay && replay.playing() && desk().report() == null; }

    long nextTickAt() { return isPlaying() && Composer.fits(columns, rows) ? shownAt + AUTOPLAY_MILLIS : EventSource.NEVER; }

    /** Nothing is answered blind: a window that is too small takes no input. */
    @Nullable Intent handle(Event event) {
        if (!Composer.fits(columns, rows)) { return null; }
        if (!(event instanceof Event.Pressed pressed)) { return isPlaying() ? Command.NEXT : null; }
        Intent intent = null;
        if (pressed.input() instanceof Input.Text text) { Objects.requireNonNull(keys).type(text.text()); }
        else if (pressed.input() instanceof Input.Key key) { intent = Objects.requireNonNull(keys).press(key, frame(), pressed.millis()); }
        else if (pressed.input() instanceof Input.Mouse used) { intent = Objects.requireNonNull(pointer).use(used, frame(), pressed.millis()); }
        frame = null;
        if (intent != null) { desk().input().clear(); }
        return intent == Command.NEXT && isPlaying() ? Command.PAUSE : intent;
    }
}
