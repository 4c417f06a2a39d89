/** From the welcome to the choice of the ships. */
package battleship.flow.phase.setup;
