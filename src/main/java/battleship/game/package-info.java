/** The rules. Everything here is immutable, with no I/O, clock, language or hidden randomness. */
package battleship.game;
