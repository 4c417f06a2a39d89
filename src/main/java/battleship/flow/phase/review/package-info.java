/** Looking back on a game. */
package battleship.flow.phase.review;
