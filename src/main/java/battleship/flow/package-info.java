/**
 * The state machine that runs the game, whatever the front end. Start at {@code Dialogue}, which holds the current
 * state. A state is a {@code Phase}, an input is an {@code Intent}, a state change is a {@code Step}, and the output is
 * a {@code Scene}.
 *
 * <p>The usual path is Welcome, ChoosingSize, ChoosingShips, ChoosingPlace, FleetReady, Aiming and GameOver.
 */
package battleship.flow;
