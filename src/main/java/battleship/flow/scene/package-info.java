/** What a front end is given to show: a prompt, a view and notices, all of them data. */
package battleship.flow.scene;
