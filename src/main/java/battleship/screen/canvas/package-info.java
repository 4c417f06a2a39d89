/** A window's characters and pixels, and what to send so that a terminal shows them. */
package battleship.screen.canvas;
