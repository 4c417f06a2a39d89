/**
 * The game's colours and symbols. Start with {@link Ink}, which says how a character looks, and {@link Style}, which
 * says what the terminal can show.
 */
package battleship.theme;
