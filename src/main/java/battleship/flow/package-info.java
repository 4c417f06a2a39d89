/** The state machine of the dialogue: it takes an {@code Intent} and gives a {@code Scene}, whatever the front end. */
package battleship.flow;
