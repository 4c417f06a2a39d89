package battleship.screen.input;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Scene;
import battleship.terminal.input.Input;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What outlasts the pages: the typed line and the highlight, with what keys and clicks do to them by default. */
public final class Interaction {
    private final InputLine line = new InputLine();
    private Scene scene;
    private @Nullable Object focus;
    private String complaint = "";
    private boolean movedOn;
    private Notice.@Nullable Report report;
    private boolean remarking;
    private int reportScroll;

    public Interaction(Scene first) {
        this.scene = first;
        this.focus = first.prompt().preferred();
    }

    /** Takes the scene that an answer led to. */
    public void show(Scene next) {
        boolean anew = next.question() != scene.question()
                || !Objects.equals(next.prompt().preferred(), scene.prompt().preferred());
        scene = next;
        if (anew || !next.notices(Notice.Fired.class).isEmpty()) {
            resetFocus();
        }
        complaint = "";
        movedOn = false;
        // An answer closes a report first, so one that is still open here is being read while the other side moves.
        if (next.report() != null) {
            report = next.report();
            reportScroll = 0;
        }
    }

    public Scene scene() {
        return scene;
    }

    public InputLine line() {
        return line;
    }

    /** What the typed line would mean so far. */
    public Intent typedSoFar() {
        return line.peek(scene);
    }

    /** The highlighted control; null while the keys act on an ocean. */
    public @Nullable Object focus() {
        return focus;
    }

    public void focus(@Nullable Object id) {
        focus = id;
    }

    public void resetFocus() {
        focus = scene.prompt().preferred();
    }

    public void focusButtons(Controls controls) {
        Object preferred = scene.prompt().preferred();
        focus = preferred != null ? preferred : controls.step(null, 1, Interaction::isButton);
    }

    /** The key of a sentence about the last gesture; empty when there is nothing to say. */
    public String complaint() {
        return complaint;
    }

    public void complain(String key) {
        complaint = key;
        movedOn = true;
        remarking = false;
    }

    /** The same for a gesture that went well. */
    public void remark(String key) {
        complain(key);
        remarking = true;
    }

    public boolean isRemarking() {
        return remarking;
    }

    /** Whether the player has moved on since the last answer, whose refusal is then old news. */
    public boolean hasMovedOn() {
        return movedOn;
    }

    public void moveOn() {
        complain("");
    }

    public Notice.@Nullable Report report() {
        return report;
    }

    /** How many of a long report's lines are scrolled out above. */
    public int reportScroll() {
        return reportScroll;
    }

    /** Scrolls a report that has so many lines out of sight, and tells whether the input is one that does. */
    public boolean scrollReport(Input input, int hiddenLines) {
        Input.Mouse.Action action = input instanceof Input.Mouse mouse ? mouse.action() : null;
        int lines = input == Input.Key.UP || action == Input.Mouse.Action.WHEEL_UP
                ? -1
                : input == Input.Key.DOWN || action == Input.Mouse.Action.WHEEL_DOWN ? 1 : 0;
        reportScroll = Math.max(0, Math.min(hiddenLines, reportScroll + lines));
        return lines != 0 && hiddenLines > 0;
    }

    public void closeReport() {
        report = null;
        reportScroll = 0;
    }

    public @Nullable Intent onKey(Input.Key key, Controls controls) {
        Control focused = controls.named(focus).orElse(null);
        switch (key) {
            case ENTER -> {
                return line.isEmpty() ? focused == null ? Command.ENTER : focused.press() : sendLine();
            }
            case LEFT, RIGHT -> {
                return sideways(key == Input.Key.LEFT ? -1 : 1, focused, controls);
            }
            case UP, DOWN -> upOrDown(key == Input.Key.UP ? -1 : 1, focused, controls);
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

    public @Nullable Intent onMouse(Input.Mouse mouse, Controls controls) {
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

    private Intent sendLine() {
        Intent typed = line.read(scene);
        line.clear();
        resetFocus();
        return typed;
    }

    private @Nullable Intent sideways(int step, @Nullable Control focused, Controls controls) {
        if (focused != null && focused.less() != null) {
            return step < 0 ? focused.less() : focused.more();
        }
        focus = controls.step(focus, step, control -> focused == null || isButton(control) == isButton(focused));
        return null;
    }

    /** The row of buttons is a single stop, at its highlighted or preferred one. */
    private void upOrDown(int step, @Nullable Control focused, Controls controls) {
        boolean hasList = controls.all().stream().anyMatch(control -> control.id() != null && !isButton(control));
        Control stop = Stream.concat(
                        Stream.concat(
                                Stream.ofNullable(focused),
                                controls.named(scene.prompt().preferred()).stream()),
                        controls.all().stream())
                .filter(Interaction::isButton)
                .findFirst()
                .orElse(null);
        focus = controls.step(focus, step, control -> !hasList || !isButton(control) || control.equals(stop));
    }

    private @Nullable Intent escape() {
        if (!line.isEmpty()) {
            line.clear();
            return null;
        }
        resetFocus();
        return scene.question().isDialog() || scene.prompt().commands().contains(Command.BACK) ? Command.BACK : null;
    }

    private static boolean isButton(Control control) {
        return control.id() instanceof Command;
    }
}
