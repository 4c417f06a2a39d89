package battleship.screen.widget;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.scene.Choice;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.flow.settings.Settings;
import battleship.game.Side;
import battleship.loop.Event;
import battleship.screen.art.Area;
import battleship.terminal.Input;
import battleship.text.PromptText;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Shows one kind of view on the full screen. A page lives as long as its view, and holds the state that the game does
 * not need: the focus, the half-typed line and any cursor. Drawing never changes that state.
 *
 * <p>A key is looked up in the page's {@link Keys}, and a click in the {@link HitMap} of the last frame. Either one
 * changes the page or answers the current question.
 */
public abstract class Page<V extends View> {
    private Scene scene;
    private InputLine line = new InputLine();
    private Object focus = Focus.NONE;
    private @Nullable ListWidget list;
    private @Nullable Remark remark;
    private boolean movedOn;

    /** Where the keys act when no single control is highlighted. */
    public enum Focus {
        OCEAN,
        LIST,
        NONE
    }

    /** A message about the last key or click. {@code key} names its text in the translations. */
    public record Remark(String key, Ink ink) {}

    /** An answer that the page gives by itself after a delay, as the replay does when it plays. */
    public record TimedAnswer(int afterMillis, Intent intent) {}

    protected Page(Scene scene) {
        this.scene = scene;
    }

    /** Registers the page's list, so that it gets the keys and mouse events that move through it. */
    protected final ListWidget withList(ListWidget widget) {
        list = widget;
        return widget;
    }

    /** Whether this page can go on to show that view. */
    public boolean continuesWith(View next) {
        return next.getClass() == view().getClass();
    }

    /** Shows a scene. {@code last} is the page that showed the previous one, and hands over its half-typed line. */
    public final void show(Scene next, @Nullable Page<?> last) {
        boolean newQuestion = last != this
                || next.question() != scene.question()
                || !Objects.equals(next.prompt().preferred(), scene.prompt().preferred())
                || !next.notices(Notice.Fired.class).isEmpty();
        V before = last == this ? view() : null;
        scene = next;
        line = last == null ? line : last.line;
        remark = null;
        movedOn = false;
        if (newQuestion) {
            resetFocus();
        }
        onScene(before);
    }

    /** Shows a scene that only adds news about the other terminal. The focus and the other news are kept. */
    public final void showAside(Scene next) {
        scene = next.after(scene.without(Notice.Role.ASIDE).without(Notice.Role.PROBLEM));
        movedOn &= next.notices().isEmpty();
    }

    /** Called for each new scene, with the view of the previous one, or null if another page showed that. */
    protected void onScene(@Nullable V before) {}

    /** Called when a frame has come into sight, so that scrolling can go on from there. */
    public void onShown(HitMap map) {}

    /** The text for the title bar. */
    public abstract String heading(Translations texts);

    /** The settings that give the page its colours and art. */
    public Settings settingsShown() {
        return scene.settings();
    }

    /** The player whose colour the page takes, or null for neutral colours. */
    public @Nullable Side player() {
        return null;
    }

    /** Draws the page, and returns the area for the news, the question, the buttons and the keys. */
    public abstract Area draw(Frame frame, Area body);

    /** Draws what must lie over the page and its prompt. */
    public void drawOnTop(Frame frame, Area prompt) {}

    /** The lines that the page adds to the news. By default this is the advice on how to answer. */
    public List<NewsLine> lines(Frame frame) {
        return List.of(NewsLine.advice(new PromptText(frame.texts()).advice(scene.prompt())));
    }

    /** The line that lists the keys. The frame's buttons must have been drawn. */
    public String footer(Frame frame, int columns) {
        return keys(frame.hitMap()).footer(frame, columns);
    }

    /** How many milliseconds the page's own animation lasts. */
    public int movesFor() {
        return 0;
    }

    public Optional<TimedAnswer> timedAnswer() {
        return Optional.empty();
    }

    /** Adds the page's own bindings, which win over those of the buttons. */
    protected void bind(Keys keys, HitMap map) {}

    /** The keys that work now. Under a dialog, only the typed line and the dialog's controls take keys. */
    public final Keys keys(HitMap map) {
        Keys keys = new Keys();
        if (isTyping()) {
            keys.on("send", press -> sendLine(), Input.Key.ENTER)
                    .run("correct", () -> line.edit(Input.Key.BACKSPACE), Input.Key.BACKSPACE)
                    .run("erase", line::clear, Input.Key.ESCAPE)
                    .typeInto(Keys.UNLISTED, line)
                    .listNoMore();
        }
        if (!scene.question().isDialog()) {
            if (defaultFocus() == Focus.LIST && focus != Focus.LIST) {
                keys.run("toList", this::resetFocus, Input.Key.UP, Input.Key.DOWN);
            }
            if (list != null) {
                list.bind(keys, map.list(), this::afterListMoved);
            }
            bind(keys, map);
        }
        bindControls(keys, map.controls());
        return keys.answer(Keys.UNLISTED, Command.HELP, Input.Key.HELP);
    }

    private void bindControls(Keys keys, Controls controls) {
        Control focused = controls.named(focus).orElse(null);
        if (focused == null) {
            keys.answer(scene.question().isWaiting() ? Keys.UNLISTED : "continue", Command.ENTER, Input.Key.ENTER);
        } else {
            // Enter is easily pressed by mistake, so on the Quit button it asks first.
            Intent answer = focused.press() == Command.QUIT ? new Intent.QuitIfSure() : focused.press();
            keys.answer(focus == Command.ENTER ? "continue" : "choose", answer, Input.Key.ENTER)
                    .answer("change", focused.less(), Input.Key.LEFT)
                    .answer("change", focused.more(), Input.Key.RIGHT);
        }
        boolean onEntry = focused != null && !focused.isButton();
        String vertical = controls.hasEntries() ? "move" : Keys.UNLISTED;
        bindFocus(keys, vertical, controls.upOrDown(focus, -1, scene.prompt().preferred()), Input.Key.UP);
        bindFocus(keys, vertical, controls.upOrDown(focus, 1, scene.prompt().preferred()), Input.Key.DOWN);
        bindFocus(keys, onEntry ? "move" : "toButtons", controls.sideways(focus, -1), Input.Key.LEFT);
        bindFocus(keys, onEntry ? "move" : "toButtons", controls.sideways(focus, 1), Input.Key.RIGHT);
        if (scene.question().isDialog() || scene.prompt().commands().contains(Command.BACK)) {
            keys.answer("back", Command.BACK, Input.Key.ESCAPE);
        }
        keys.run(Keys.UNLISTED, this::resetFocus, Input.Key.ESCAPE).typeInto(typingHelp(), line);
        bindFocus(keys, onEntry ? Keys.UNLISTED : "toButtons", controls.step(focus, 1), Input.Key.TAB);
        bindFocus(keys, Keys.UNLISTED, controls.step(focus, -1), Input.Key.BACK_TAB);
    }

    /** Binds a key that moves the focus, unless the focus would stay where it is. */
    protected final void bindFocus(Keys keys, String help, Object target, Input.Key... pressed) {
        if (!target.equals(focus)) {
            keys.run(help, () -> focus = target, pressed);
        }
    }

    private String typingHelp() {
        return switch (scene.question().form()) {
            case ENTER -> Keys.UNLISTED;
            case CELLS -> scene.question().isWaiting() ? Keys.UNLISTED : "typeCell";
            case SIZE -> "typeSize";
            default -> "typeAnswer";
        };
    }

    /** Returns the answer that a key or the mouse gives, if any. */
    public final @Nullable Intent press(Event.Pressed pressed, HitMap map) {
        boolean covered = scene.question().isDialog();
        Intent intent;
        if (pressed.input() instanceof Input.Mouse mouse) {
            if (!covered && list != null && list.follow(mouse, map.list())) {
                afterListMoved();
            }
            intent = covered ? onControls(mouse, map.controls()) : onMouse(mouse, map);
            if (intent != null) {
                line.clear();
            }
        } else {
            intent = keys(map).press(pressed);
        }
        return covered ? intent : afterInput(intent);
    }

    /** Called after every key and mouse event. A page can follow the typed line here, or replace the answer. */
    protected @Nullable Intent afterInput(@Nullable Intent intent) {
        return intent;
    }

    protected @Nullable Intent onMouse(Input.Mouse mouse, HitMap map) {
        return onControls(mouse, map.controls());
    }

    private @Nullable Intent onControls(Input.Mouse mouse, Controls controls) {
        Control control = controls.under(mouse).orElse(null);
        if (control == null) {
            return null;
        }
        boolean highlights = control.kind() != Control.Kind.FIELD && focus != Focus.OCEAN && focus != Focus.NONE;
        if (mouse.action() == Input.Mouse.Action.MOVE && control.id() != null && highlights) {
            focus = control.id();
        }
        return mouse.action() == Input.Mouse.Action.CLICK ? control.press() : null;
    }

    private void afterListMoved() {
        focus = defaultFocus() == Focus.LIST ? Focus.LIST : focus;
        moveOn();
    }

    private Intent sendLine() {
        Intent typed = line.read(scene);
        line.clear();
        resetFocus();
        return typed;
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

    /** The id of the highlighted control, or a {@link Focus}. */
    public final Object focus() {
        return focus;
    }

    protected final void focus(Object id) {
        focus = id;
    }

    /** What the highlighted menu entry stands for, or null if no entry is highlighted. */
    protected final @Nullable Object highlighted() {
        return scene.prompt().choiceOf(focus).map(Choice::subject).orElse(null);
    }

    /** Where the focus is when a question is first asked. */
    protected Object defaultFocus() {
        return Objects.requireNonNullElse(scene.prompt().preferred(), Focus.NONE);
    }

    protected final void resetFocus() {
        focus = defaultFocus();
    }

    public final @Nullable Remark remark() {
        return remark;
    }

    /** Shows a remark among the news. It stays until {@link #moveOn} or another remark replaces it. */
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

    /** Whether the player has acted since the last answer. If so, an error about that answer is no longer shown. */
    public final boolean hasMovedOn() {
        return movedOn;
    }
}
