/** The data that a front end is given to show. Start at {@code Scene}: it holds a prompt, a view and notices. */
package battleship.flow.scene;
