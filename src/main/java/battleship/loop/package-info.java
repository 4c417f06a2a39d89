/** The event loop, which connects the state machine to a terminal and to files. Start at {@code GameLoop}. */
package battleship.loop;
