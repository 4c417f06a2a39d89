/** The game record: its text, its files, and the totals over many of them. */
package battleship.record;
