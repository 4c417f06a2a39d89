/** The phases from the first shot to the ending. Start at {@code Aiming}, which fires the player's shots. */
package battleship.flow.battle;
