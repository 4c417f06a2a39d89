/** Placing a fleet, and calling the other player. */
package battleship.flow.phase.placing;
