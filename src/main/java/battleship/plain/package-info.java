/**
 * Line mode, which asks one question and reads one answer at a time, in a terminal, through a pipe or for a screen
 * reader. Start with {@link LineMode}.
 */
package battleship.plain;
