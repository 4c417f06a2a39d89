/**
 * Works out the chance of each place where a ship afloat may lie. {@code Candidates} lists the places, and {@link
 * battleship.computer.odds.Odds} picks a method to weigh them.
 */
package battleship.computer.odds;
