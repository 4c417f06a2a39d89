/** The game's colours and symbols, for each kind of terminal. */
package battleship.theme;
