package battleship.loop;

import battleship.flow.Intent;
import battleship.terminal.Input;

/** Something for the loop to act on. Times are in milliseconds, on the clock of the {@link EventSource}. */
public sealed interface Event {
    /** A key, a click or a resize. */
    record Pressed(Input input, long millis, Repeat repeat) implements Event {
        public boolean repeated() {
            return repeat == Repeat.SURE;
        }
    }

    /** Whether a press belongs to the same gesture as the one before it. */
    enum Repeat {
        NONE,
        /** The second half of a slow double click, or one of several steady clicks. */
        POSSIBLE,
        /** A key that is held or doubled, or the second half of a double click. */
        SURE
    }

    /** The time at which the front end asked to be woken has come. */
    record Tick(long millis) implements Event {}

    /** A whole answer, from a front end that reads by lines. */
    record Answered(Intent intent) implements Event {}

    /** Another thread has woken the loop, because the opponent has moved or a line has come from a pipe. */
    record Woken() implements Event {}

    /** No more input will come. */
    enum Closed implements Event {
        END_OF_INPUT,
        INTERRUPTED
    }
}
