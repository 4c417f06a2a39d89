package battleship.loop;

import battleship.flow.scene.Question;
import battleship.loop.Event.Repeat;
import battleship.terminal.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Tells where one gesture ends and the next begins, so that each acts only on the screen that was in sight when it
 * began. A held key, a doubled press, and a click with the focus that it brings are each one gesture. Times are in
 * milliseconds.
 */
public final class InputGuard {
    /** Closer than this, keys were sent together, by a program. */
    private static final int BURST = 8;

    private static final int FASTEST_FINGER = 45;

    /** Keyboards start to repeat after 250 to 660 ms, and then do so every 33 to 100 ms. */
    private static final int LONGEST_DELAY = 750;

    private static final int LONGEST_REPEAT = 140;

    /** After this long, a press is no longer part of the key or the change of focus before it. */
    private static final int PAUSE = 200;

    private static final int DOUBLE_CLICK = 300;
    private static final int SLOW_DOUBLE_CLICK = 500;
    private static final int MAX_AHEAD = 4096;
    private static final long LONG_AGO = -1_000_000;

    private final EventSource source;
    private final List<Event> ahead = new ArrayList<>();
    private Event.Pressed previous = new Event.Pressed(Input.Key.OTHER, LONG_AGO, Repeat.NONE);
    private boolean held;
    private boolean guarded;

    /** Never, while another window has the focus, since some terminals report the click first. */
    private long focusedAt = LONG_AGO;

    public InputGuard(EventSource source) {
        this.source = source;
    }

    public long now() {
        return source.now();
    }

    public boolean isIdle() {
        return ahead.isEmpty() && source.isIdle();
    }

    public boolean isInterrupted() {
        return source.isInterrupted();
    }

    /** Leaves out a held key's repeats and what was meant for the window, and marks a doubled press. */
    public Event next(long deadline) {
        while (!isInterrupted()) {
            Event event = ahead.isEmpty() ? source.next(deadline) : ahead.remove(0);
            if (!(event instanceof Event.Pressed pressed)) {
                return event;
            } else if (pressed.input() instanceof Input.Focus focus) {
                focusedAt = focus == Input.Focus.GAINED ? pressed.millis() : EventSource.NEVER;
            } else if (!pressed.input().isPress()) {
                return event;
            } else {
                boolean focuses = pressed.input() instanceof Input.Mouse && pressed.millis() - focusedAt < PAUSE;
                focusedAt = LONG_AGO;
                held = isHeld(pressed);
                previous = new Event.Pressed(pressed.input(), pressed.millis(), repeat(pressed));
                if (!held && !focuses) {
                    return previous;
                }
            }
        }
        return Event.Closed.INTERRUPTED;
    }

    /**
     * To be called just before a question is first shown. Nothing pressed beforehand answers a curtain, and only typed
     * words answer a result. A script that waits for the prompt loses nothing, since the prompt comes afterwards.
     */
    public void settleBefore(Question question) {
        guarded = question.isCurtain() || question.kind() == Question.Kind.RESULT;
        while (guarded) {
            int next = find(Input::isPress, 0, endOfGesture());
            boolean typing =
                    previous.input() instanceof Input.Text && !previous.input().confirms();
            if (next < 0
                    || (!question.isCurtain()
                            && (typing || !pressAt(next).input().confirms()))) {
                return;
            }
            previous = (Event.Pressed) ahead.remove(next);
        }
    }

    /** Waits until the next press would be a gesture of its own, unless one comes sooner. */
    public void awaitEndOfGesture() {
        find(Input::isPress, 0, endOfGesture());
    }

    /** A second click is known by its place, so only a key is waited for. */
    private long endOfGesture() {
        return previous.millis() + (previous.input() instanceof Input.Mouse ? 0 : PAUSE);
    }

    /** Waits for that one input, and leaves whatever comes before it to be taken later. Tells whether it came. */
    public boolean takeOutOfTurn(Input wanted, long deadline) {
        int found = find(wanted::equals, 0, deadline);
        if (found >= 0) {
            ahead.remove(found);
        }
        return found >= 0;
    }

    private Repeat repeat(Event.Pressed pressed) {
        long gap = pressed.millis() - previous.millis();
        if (pressed.input() instanceof Input.Mouse click && previous.input() instanceof Input.Mouse first) {
            // Nobody aims between two clicks that quick, so they may have slipped further.
            int slip = gap >= FASTEST_FINGER && gap < PAUSE ? 3 : 1;
            boolean near = Math.abs(click.y() - first.y()) <= slip && Math.abs(click.x() - first.x()) <= 2 * slip;
            return !near || gap >= SLOW_DOUBLE_CLICK ? Repeat.NONE : gap < DOUBLE_CLICK ? Repeat.SURE : Repeat.POSSIBLE;
        }
        boolean soon = pressed.input().confirms() ? gap >= BURST && gap < PAUSE : gap < LONGEST_REPEAT;
        return soon && pressed.input().equals(previous.input()) ? Repeat.SURE : Repeat.NONE;
    }

    /** A script also sends Enters in quick succession, but only a held key pauses before it starts to. */
    private boolean isHeld(Event.Pressed pressed) {
        long gap = pressed.millis() - previous.millis();
        return pressed.input().confirms()
                && !(pressed.input() instanceof Input.Mouse)
                && pressed.input().equals(previous.input())
                && ((held && gap <= LONGEST_REPEAT)
                        || (gap >= PAUSE && gap <= LONGEST_DELAY && startsRepeats(pressed)));
    }

    /** A first repeat looks like a press until others follow it, faster or oftener than a finger doubles a key. */
    private boolean startsRepeats(Event.Pressed first) {
        long deadline = first.millis() + LONGEST_REPEAT;
        int next = find(Input::isPress, 0, deadline);
        for (int repeats = 1; next >= 0; repeats++) {
            Event.Pressed again = pressAt(next);
            if (!again.input().equals(first.input()) || again.millis() > deadline) {
                return false;
            }
            // A slow link bunches repeats up, so where much is at stake a burst is not trusted.
            long span = again.millis() - first.millis();
            if ((guarded || span >= BURST) && (repeats > 1 || span < FASTEST_FINGER)) {
                return true;
            }
            deadline = again.millis() + LONGEST_REPEAT;
            next = find(Input::isPress, next + 1, deadline);
        }
        return false;
    }

    /** The place of the first such press among the events ahead, which are read up to the deadline; or -1. */
    private int find(Predicate<Input> wanted, int from, long deadline) {
        for (int i = from; i < MAX_AHEAD; i++) {
            if (i == ahead.size()) {
                Event event = source.next(deadline);
                if (event instanceof Event.Tick) {
                    break;
                }
                ahead.add(event);
            }
            if (ahead.get(i) instanceof Event.Pressed pressed && wanted.test(pressed.input())) {
                return i;
            }
        }
        return -1;
    }

    private Event.Pressed pressAt(int place) {
        return (Event.Pressed) ahead.get(place);
    }
}
