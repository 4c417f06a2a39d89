/** What a player can answer, however it was typed or clicked. */
package battleship.flow.intent;
