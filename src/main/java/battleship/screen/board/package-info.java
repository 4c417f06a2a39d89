/** Oceans on screen: their layout, their cells at each scale, and the cursor. */
package battleship.screen.board;
