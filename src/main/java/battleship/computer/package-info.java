/** Chooses shots, hides fleets and estimates hit chances, from the announced results alone. */
package battleship.computer;
