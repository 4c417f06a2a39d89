package battleship.loop;

import battleship.flow.scene.Question;
import battleship.terminal.input.Input;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets a key or a click act only on a screen that its player has had time to see. It must not mistake a script for a
 * held key, although both send Enters in quick succession: only a held key pauses before it starts to repeat.
 */
public final class InputGuard implements EventSource {
    /** Keyboards start to repeat after 250 to 660 ms, and then do so every 33 to 100 ms. */
    private static final int SHORTEST_DELAY = 200;

    private static final int LONGEST_DELAY = 750;
    private static final int LONGEST_REPEAT = 140;

    /** Closer than this, keys were sent together, by a program. */
    private static final int BURST = 8;

    private static final int DOUBLE_CLICK = 500;

    /** The pause before a guarded screen, which catches a doubled key. */
    private static final int QUIET = 200;

    private final EventSource source;
    private final Deque<Event> readAhead = new ArrayDeque<>();
    private Event.@Nullable Pressed previous;
    private boolean holdingEnter;
    private boolean guarded;

    public InputGuard(EventSource source) {
        this.source = source;
    }

    @Override
    public long now() {
        return source.now();
    }

    @Override
    public boolean isIdle() {
        return readAhead.isEmpty() && source.isIdle();
    }

    @Override
    public boolean isInterrupted() {
        return source.isInterrupted();
    }

    @Override
    public Event next(long deadline) {
        while (true) {
            Event event = take(deadline);
            if (!(event instanceof Event.Pressed pressed) || !isGesture(pressed)) {
                return event;
            }
            boolean repeated = repeats(pressed);
            holdingEnter = isHeldEnter(pressed);
            previous = pressed;
            if (!holdingEnter) {
                guarded = false;
                return new Event.Pressed(pressed.input(), pressed.millis(), repeated);
            }
        }
    }

    /**
     * To be called just before a question is first shown. If it is one to guard, this waits for a quiet moment and
     * drops what came earlier. A script that waits for the prompt loses nothing, since the prompt comes afterwards.
     */
    public void settleBefore(Question question) {
        if (question.kind() != Question.Kind.CURTAIN && question.kind() != Question.Kind.RESULT) {
            return;
        }
        List<Event> kept = new ArrayList<>();
        long quietAt = now() + QUIET;
        for (Event event = take(quietAt); !(event instanceof Event.Tick); event = take(quietAt)) {
            if (event instanceof Event.Pressed pressed
                    && isGesture(pressed)
                    && (question.isCurtain() || (confirms(pressed) && !isTyping()))) {
                previous = pressed;
                quietAt = Math.max(quietAt, pressed.millis() + QUIET);
            } else {
                kept.add(event);
                if (event instanceof Event.Closed || (event instanceof Event.Pressed pressed && isGesture(pressed))) {
                    break;
                }
            }
        }
        putBack(kept);
        guarded = true;
    }

    /** Waits for that one input, and leaves whatever comes before it to be taken later. Tells whether it came. */
    public boolean takeOutOfTurn(Input wanted, long deadline) {
        List<Event> others = new ArrayList<>();
        Event event = take(deadline);
        for (;
                !(event instanceof Event.Tick)
                        && !(event instanceof Event.Pressed pressed && pressed.input() == wanted);
                event = take(deadline)) {
            others.add(event);
        }
        putBack(others);
        return event instanceof Event.Pressed;
    }

    private boolean isTyping() {
        return previous != null && previous.input() instanceof Input.Text;
    }

    private Event take(long deadline) {
        return readAhead.isEmpty() ? source.next(deadline) : readAhead.remove();
    }

    private void putBack(List<Event> events) {
        for (int i = events.size() - 1; i >= 0; i--) {
            readAhead.addFirst(events.get(i));
        }
    }

    private boolean isHeldEnter(Event.Pressed pressed) {
        if (previous == null || pressed.input() != Input.Key.ENTER || previous.input() != Input.Key.ENTER) {
            return false;
        }
        long gap = pressed.millis() - previous.millis();
        if (holdingEnter && gap <= LONGEST_REPEAT) {
            return true;
        }
        boolean mayBeFirstRepeat = gap <= LONGEST_DELAY && (guarded || gap >= SHORTEST_DELAY);
        return mayBeFirstRepeat && isFollowedByRepeat(pressed);
    }

    /** A first repeat looks like a press until the second one follows it. */
    private boolean isFollowedByRepeat(Event.Pressed enter) {
        long deadline = enter.millis() + LONGEST_REPEAT;
        List<Event> seen = new ArrayList<>();
        boolean repeats = false;
        for (Event event = take(deadline); !(event instanceof Event.Tick); event = take(deadline)) {
            seen.add(event);
            if (event instanceof Event.Pressed next && isGesture(next)) {
                long gap = next.millis() - enter.millis();
                repeats = next.input() == Input.Key.ENTER && gap <= LONGEST_REPEAT && (guarded || gap >= BURST);
                break;
            }
        }
        putBack(seen);
        return repeats;
    }

    private boolean repeats(Event.Pressed pressed) {
        if (previous == null) {
            return false;
        }
        long gap = pressed.millis() - previous.millis();
        if (pressed.input() instanceof Input.Mouse click && previous.input() instanceof Input.Mouse before) {
            return gap < DOUBLE_CLICK && click.y() == before.y() && Math.abs(click.x() - before.x()) <= 1;
        }
        return gap < LONGEST_REPEAT && pressed.input().equals(previous.input());
    }

    /** A key or a click, as opposed to a signal or the mouse's travel. */
    public static boolean isGesture(Event.Pressed pressed) {
        Input input = pressed.input();
        if (input instanceof Input.Mouse mouse) {
            return mouse.action() == Input.Mouse.Action.CLICK;
        }
        return !(input instanceof Input.Signal) && input != Input.Key.OTHER;
    }

    /** Whether the gesture takes whatever is on offer, where typing says what is meant. */
    public static boolean confirms(Event.Pressed gesture) {
        return gesture.input() == Input.Key.ENTER || gesture.input() instanceof Input.Mouse;
    }
}
