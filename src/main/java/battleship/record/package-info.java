/** A game together with its players, seed, date and hints: all that is saved. */
package battleship.record;
