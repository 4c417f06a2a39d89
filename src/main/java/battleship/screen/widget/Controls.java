package battleship.screen.widget;

import battleship.terminal.Input;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The controls of one frame, in the order in which the focus goes through them. A method that moves the focus returns
 * the id of the control to move to, or its starting point if there is nowhere to go.
 */
public final class Controls {
    private final List<Control> all = new ArrayList<>();

    public void add(Control control) {
        all.add(control);
    }

    public void clear() {
        all.clear();
    }

    public List<Control> all() {
        return Collections.unmodifiableList(all);
    }

    /** The topmost control at the mouse's position. */
    public Optional<Control> under(Input.Mouse mouse) {
        return all.stream()
                .filter(control -> control.area().contains(mouse.x(), mouse.y()))
                .reduce((lower, upper) -> upper);
    }

    public Optional<Control> named(@Nullable Object id) {
        for (Control control : all) {
            if (id != null && id.equals(control.id())) {
                return Optional.of(control);
            }
        }
        return Optional.empty();
    }

    /** The next or previous control of any kind, as Tab and Shift-Tab reach it. */
    public Object step(Object from, int places) {
        return step(from, places, control -> true);
    }

    public Object firstButton(Object from) {
        return step(from, 1, Control::isButton);
    }

    /** Moves that many places among the matching controls, wrapping round. From outside them, it goes to the first. */
    private Object step(Object from, int places, Predicate<Control> among) {
        List<Object> ids = ids(among);
        int current = ids.indexOf(from);
        return ids.isEmpty() ? from : ids.get(current < 0 ? 0 : Math.floorMod(current + places, ids.size()));
    }

    private List<Object> ids(Predicate<Control> among) {
        List<Object> ids = new ArrayList<>();
        for (Control control : all) {
            if (control.id() != null && among.test(control)) {
                ids.add(control.id());
            }
        }
        return ids;
    }

    /** The next control of the same kind: a button from a button, an entry from an entry. */
    public Object sideways(Object from, int places) {
        Optional<Boolean> onButton = named(from).map(Control::isButton);
        return step(from, places, control -> onButton.orElse(control.isButton()) == control.isButton());
    }

    /** Whether the focus can go to anything but a button. */
    public boolean hasEntries() {
        return !ids(control -> !control.isButton()).isEmpty();
    }

    /**
     * Moves through the entries. The row of buttons counts as one stop: the focused button, or else the preferred one.
     */
    public Object upOrDown(Object from, int places, @Nullable Object preferred) {
        boolean hasList = hasEntries();
        List<Object> buttons = ids(Control::isButton);
        Object stop = buttons.contains(from)
                ? from
                : buttons.contains(preferred) || buttons.isEmpty() ? preferred : buttons.get(0);
        return step(from, places, control -> !hasList || !control.isButton() || Objects.equals(control.id(), stop));
    }
}
