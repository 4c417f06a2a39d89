package battleship.loop;

import battleship.flow.scene.Question;
import battleship.loop.Event.Repeat;
import battleship.terminal.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Keeps one gesture from acting on two screens. A held key, a double press, and a click that also focuses the window
 * are each one gesture, and must act only on the screen that was visible when they began. Times are in milliseconds.
 */
public final class InputGuard {
    /** Keys that arrive closer together than this were sent by a program. */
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
    private final List<Event> readAhead = new ArrayList<>();
    private Event.Pressed previous = new Event.Pressed(Input.Key.OTHER, LONG_AGO, Repeat.NONE);
    private boolean held;
    private boolean atGuardedQuestion;

    /**
     * When the window gained the focus. It is {@code NEVER} while another window has the focus, because some terminals
     * report the click before the focus.
     */
    private long focusedAt = LONG_AGO;

    public InputGuard(EventSource source) {
        this.source = source;
    }

    public long now() {
        return source.now();
    }

    public boolean isIdle() {
        return readAhead.isEmpty() && source.isIdle();
    }

    public boolean isInterrupted() {
        return source.isInterrupted();
    }

    /**
     * The next event. It drops a held key's repeats and a click that only focuses the window, and marks a double press.
     */
    public Event next(long deadline) {
        while (!isInterrupted()) {
            Event event = readAhead.isEmpty() ? source.next(deadline) : readAhead.remove(0);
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
     * Call this just before a question is first shown. Before a hand-over screen, it drops all pending presses. Before
     * a game's result, it drops pending confirmations but keeps typed words. A script that waits for the prompt loses
     * nothing, because the prompt is printed afterwards.
     */
    public void settleBefore(Question question) {
        atGuardedQuestion = question.isCurtain() || question.kind() == Question.Kind.RESULT;
        while (atGuardedQuestion) {
            int next = find(Input::isPress, 0, endOfGesture());
            boolean typing =
                    previous.input() instanceof Input.Text && !previous.input().confirms();
            if (next < 0
                    || (!question.isCurtain()
                            && (typing || !pressAt(next).input().confirms()))) {
                return;
            }
            previous = (Event.Pressed) readAhead.remove(next);
        }
    }

    /** Waits until the current gesture has ended, or until another press arrives. */
    public void awaitEndOfGesture() {
        find(Input::isPress, 0, endOfGesture());
    }

    /** A click needs no waiting, because the second half of a double click is recognised by its position. */
    private long endOfGesture() {
        return previous.millis() + (previous.input() instanceof Input.Mouse ? 0 : PAUSE);
    }

    /** Waits for one particular input and returns whether it came. Earlier events stay queued. */
    public boolean takeOutOfTurn(Input wanted, long deadline) {
        int found = find(wanted::equals, 0, deadline);
        if (found >= 0) {
            readAhead.remove(found);
        }
        return found >= 0;
    }

    private Repeat repeat(Event.Pressed pressed) {
        long gap = pressed.millis() - previous.millis();
        if (pressed.input() instanceof Input.Mouse click && previous.input() instanceof Input.Mouse first) {
            // Two very quick clicks are one double click even if the mouse slipped a little between them.
            int slip = gap >= FASTEST_FINGER && gap < PAUSE ? 3 : 1;
            boolean near = Math.abs(click.y() - first.y()) <= slip && Math.abs(click.x() - first.x()) <= 2 * slip;
            return !near || gap >= SLOW_DOUBLE_CLICK ? Repeat.NONE : gap < DOUBLE_CLICK ? Repeat.SURE : Repeat.POSSIBLE;
        }
        boolean soon = pressed.input().confirms() ? gap >= BURST && gap < PAUSE : gap < LONGEST_REPEAT;
        return soon && pressed.input().equals(previous.input()) ? Repeat.SURE : Repeat.NONE;
    }

    /** Whether the press is a held key's repeat. A held key pauses before it repeats, and a script's Enters do not. */
    private boolean isHeld(Event.Pressed pressed) {
        long gap = pressed.millis() - previous.millis();
        return pressed.input().confirms()
                && !(pressed.input() instanceof Input.Mouse)
                && pressed.input().equals(previous.input())
                && ((held && gap <= LONGEST_REPEAT)
                        || (gap >= PAUSE && gap <= LONGEST_DELAY && startsRepeats(pressed)));
    }

    /**
     * A held key's first repeat looks like a new press. This looks ahead for more repeats, which come faster or in
     * greater number than a finger could produce.
     */
    private boolean startsRepeats(Event.Pressed first) {
        long deadline = first.millis() + LONGEST_REPEAT;
        int next = find(Input::isPress, 0, deadline);
        for (int repeats = 1; next >= 0; repeats++) {
            Event.Pressed again = pressAt(next);
            if (!again.input().equals(first.input()) || again.millis() > deadline) {
                return false;
            }
            // A slow connection delivers repeats in bursts. Before a hand-over screen or a result, a burst therefore
            // counts as a held key.
            long span = again.millis() - first.millis();
            if ((atGuardedQuestion || span >= BURST) && (repeats > 1 || span < FASTEST_FINGER)) {
                return true;
            }
            deadline = again.millis() + LONGEST_REPEAT;
            next = find(Input::isPress, next + 1, deadline);
        }
        return false;
    }

    /** Reads ahead until the deadline, and returns the index of the first matching press, or -1. */
    private int find(Predicate<Input> wanted, int from, long deadline) {
        for (int i = from; i < MAX_AHEAD; i++) {
            if (i == readAhead.size()) {
                Event event = source.next(deadline);
                if (event instanceof Event.Tick) {
                    break;
                }
                readAhead.add(event);
            }
            if (readAhead.get(i) instanceof Event.Pressed pressed && wanted.test(pressed.input())) {
                return i;
            }
        }
        return -1;
    }

    private Event.Pressed pressAt(int place) {
        return (Event.Pressed) readAhead.get(place);
    }
}
