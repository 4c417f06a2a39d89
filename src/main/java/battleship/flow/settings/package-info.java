/** The options of the game. {@code Setting} declares each of them, and {@code Settings} holds their values. */
package battleship.flow.settings;
