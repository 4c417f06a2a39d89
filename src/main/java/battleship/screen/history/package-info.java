/** The pages of saved games and records. */
package battleship.screen.history;
