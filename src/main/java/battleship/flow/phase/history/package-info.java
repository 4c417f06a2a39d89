/** The phases that look through the saved games and the players' records. */
package battleship.flow.phase.history;
