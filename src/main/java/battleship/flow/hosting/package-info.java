/** The phases that only a game between two terminals has, and what keeps its two dialogues in step. */
package battleship.flow.hosting;
