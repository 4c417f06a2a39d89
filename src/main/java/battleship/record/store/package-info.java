/** Writing games and settings to disk, so that a crash or a second copy of the program loses nothing. */
package battleship.record.store;
