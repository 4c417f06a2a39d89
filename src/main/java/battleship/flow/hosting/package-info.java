/** The parts of the state machine that only a game over SSH needs. Start at {@code JointSteps}. */
package battleship.flow.hosting;
