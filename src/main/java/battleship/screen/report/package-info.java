/** Draws the blocks of a report on the full screen. */
package battleship.screen.report;
