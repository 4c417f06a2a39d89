/**
 * Talks to a local or remote terminal. Start with {@link battleship.terminal.Display}, which writes to a terminal and
 * restores it afterwards, and {@link battleship.terminal.Keyboard}, which reads keys and clicks from it.
 */
package battleship.terminal;
