package battleship.screen.page;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.battle.MenuEntry;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.flow.settings.Settings;
import battleship.game.Side;
import battleship.screen.canvas.Area;
import battleship.screen.input.Control;
import battleship.screen.input.Controls;
import battleship.screen.input.InputLine;
import battleship.screen.input.Layout;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.terminal.input.Input;
import battleship.text.PromptText;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One view on the full screen. A page lives as long as its view, and owns what the dialogue does not know: the
 * highlight, the half-typed line, a cursor. Drawing changes none of that. A key or a click is tested against the
 * {@link Layout} that was drawn, and either changes the page or gives an answer.
 */
public abstract class Page<V extends View> {
    private Scene scene;
    private InputLine line = new InputLine();
    private @Nullable Object focus;
    private @Nullable Remark remark;
    private boolean movedOn;

    /** The answer that a page gives by itself, if it is left alone. */
    public record TimedAnswer(int afterMillis, Intent intent) {}

    protected Page(Scene scene) {
        this.scene = scene;
    }

    /** Whether that view is this page's own, later on. */
    public boolean continuesWith(View next) {
        return next.getClass() == view().getClass();
    }

    /** Takes each of its scenes, the first one too, and whatever was half typed on the page that had the last. */
    public final void show(Scene next, @Nullable Page<?> last) {
        boolean anew = last != this
                || next.question() != scene.question()
                || !Objects.equals(next.prompt().preferred(), scene.prompt().preferred())
                || !next.notices(Notice.Fired.class).isEmpty();
        V before = last == this ? view() : null;
        scene = next;
        line = last == null ? line : last.line;
        remark = null;
        movedOn = false;
        if (anew) {
            resetFocus();
        }
        onScene(before);
    }

    /** Takes a scene that only adds a word about the other terminal. The page and its other news stay as they are. */
    public final void showAside(Scene next) {
        scene = next.after(scene.without(Notice.Role.ASIDE).without(Notice.Role.PROBLEM));
        movedOn &= next.notices().isEmpty();
    }

    /** Follows a new scene. It is given the view of the last one, unless another page had that. */
    protected void onScene(@Nullable V before) {}

    /** Told of the frame that is in sight, so that scrolling can go on from there. */
    public void onLayout(Layout layout) {}

    /** For the title bar. */
    public abstract String heading(Translations texts);

    /** The settings that give the page its colours and art. */
    public Settings settingsShown() {
        return scene.settings();
    }

    /** Whose colour the page takes, if anyone's. */
    public @Nullable Side player() {
        return null;
    }

    /** Returns the area for the prompt: the news, the question, the buttons and the keys. */
    public abstract Area draw(Frame frame, Area body);

    /** Draws what must lie over that. */
    public void drawOnTop(Frame frame, Area prompt) {}

    /** What the page adds to the scene's notices. */
    public List<NewsLine> lines(Frame frame) {
        return List.of(NewsLine.advice(new PromptText(frame.texts()).advice(scene.prompt())));
    }

    /** The name of the text that lists the keys that work now. */
    public abstract String keys(Frame frame);

    /** For how many milliseconds the page moves by itself once it is in sight. */
    public int movesFor() {
        return 0;
    }

    public Optional<TimedAnswer> timedAnswer() {
        return Optional.empty();
    }

    public @Nullable Intent onText(String text) {
        line.append(text);
        return null;
    }

    /** A key is repeated when it is held down. */
    public @Nullable Intent onKey(Input.Key key, boolean repeated, Layout layout) {
        return onControls(key, layout.controls());
    }

    public @Nullable Intent onMouse(Input.Mouse mouse, Layout layout) {
        return onControls(mouse, layout.controls());
    }

    /** What a key does to the line and the controls. Under a dialog, that is all that it does. */
    public final @Nullable Intent onControls(Input.Key key, Controls controls) {
        Control focused = controls.named(focus).orElse(null);
        switch (key) {
            case ENTER -> {
                return isTyping() ? sendLine() : focused == null ? Command.ENTER : pressOf(focused);
            }
            case LEFT, RIGHT -> {
                if (focused != null && focused.less() != null) {
                    return key == Input.Key.LEFT ? focused.less() : focused.more();
                }
                focus = controls.sideways(focus, key == Input.Key.LEFT ? -1 : 1);
            }
            case UP, DOWN ->
                focus = controls.upOrDown(
                        focus, key == Input.Key.UP ? -1 : 1, scene.prompt().preferred());
            case TAB, BACK_TAB -> focus = controls.step(focus, key == Input.Key.TAB ? 1 : -1, control -> true);
            case ESCAPE -> {
                return escape();
            }
            case HELP -> {
                return Command.HELP;
            }
            default -> line.edit(key);
        }
        return null;
    }

    public final @Nullable Intent onControls(Input.Mouse mouse, Controls controls) {
        Control control = controls.under(mouse).orElse(null);
        if (control == null) {
            return null;
        }
        if (mouse.action() == Input.Mouse.Action.MOVE
                && control.id() != null
                && control.kind() != Control.Kind.FIELD
                && focus != null) {
            focus = control.id();
        }
        return mouse.action() == Input.Mouse.Action.CLICK ? control.press() : null;
    }

    private @Nullable Intent pressOf(Control focused) {
        boolean quits = focused.press() == Command.QUIT
                || (scene.question() == Question.MENU
                        && new Intent.Numeral(MenuEntry.QUIT.ordinal() + 1).equals(focused.press()));
        // Taking the rules in force anew would reset the ocean and the fleet.
        boolean keeps = scene.question() == Question.OPTION_VALUE
                && Objects.equals(focused.press(), scene.prompt().preferred());
        return quits ? new Intent.QuitIfSure() : keeps ? Command.ENTER : focused.press();
    }

    private Intent sendLine() {
        Intent typed = line.read(scene);
        line.clear();
        resetFocus();
        return typed;
    }

    private @Nullable Intent escape() {
        if (isTyping()) {
            line.clear();
            return null;
        }
        resetFocus();
        return scene.question().isDialog() || scene.prompt().commands().contains(Command.BACK) ? Command.BACK : null;
    }

    public final Scene scene() {
        return scene;
    }

    @SuppressWarnings("unchecked") // A page is shown only the views that it continues with.
    protected final V view() {
        return (V) scene.view();
    }

    public final InputLine line() {
        return line;
    }

    public final boolean isTyping() {
        return !line.isEmpty();
    }

    /** The highlighted control; null while the keys act on an ocean. */
    public final @Nullable Object focus() {
        return focus;
    }

    protected final void focus(@Nullable Object id) {
        focus = id;
    }

    protected final void resetFocus() {
        focus = scene.prompt().preferred();
    }

    protected final void focusButtons(Layout layout) {
        resetFocus();
        focus = focus != null ? focus : layout.controls().step(null, 1, Control::isButton);
    }

    public final @Nullable Remark remark() {
        return remark;
    }

    /** It stands with the news until the player moves on. */
    public final void remark(@Nullable Remark onLastGesture) {
        remark = onLastGesture;
        movedOn = true;
    }

    protected final void complain(String key) {
        remark(new Remark(key, Ink.ERROR));
    }

    protected final void moveOn() {
        remark(null);
    }

    /** Whether the player has moved on since the last answer, whose refusal is then old news. */
    public final boolean hasMovedOn() {
        return movedOn;
    }
}
