/** Tells whether a fleet fits its ocean, and lays it out at random. */
package battleship.layout;
