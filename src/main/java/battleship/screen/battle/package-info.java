/** The pages of a battle, from the first aim to the winner. */
package battleship.screen.battle;
