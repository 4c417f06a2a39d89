/** Line mode: one question and one answer at a time, in a terminal, through a pipe or for a screen reader. */
package battleship.plain;
