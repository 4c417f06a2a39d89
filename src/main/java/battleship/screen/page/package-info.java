/** One page for each view, with its own state, keys and drawing. */
package battleship.screen.page;
