/** The states of the dialogue, in a folder for each stage of a game. */
package battleship.flow.phase;
