/** States a fleet's layout as plain geometry: rectangles to lay on free cells. */
package battleship.layout.grid;
