/** Keys, clicks, pastes and signals, decoded from what a terminal sends. */
package battleship.terminal.input;
