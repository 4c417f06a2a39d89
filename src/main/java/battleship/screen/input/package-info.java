/** The keys that work on every page: the typed line, and the highlight among buttons and lists. */
package battleship.screen.input;
