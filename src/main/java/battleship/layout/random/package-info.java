/** Draws a layout at random, for ships that are known to fit. */
package battleship.layout.random;
