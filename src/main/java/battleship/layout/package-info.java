/**
 * Arranges ships on an ocean. {@link battleship.layout.Fit} tells whether a fleet fits, and {@code RandomFleets} lays
 * it out at random. The other classes do the search behind those two.
 */
package battleship.layout;
