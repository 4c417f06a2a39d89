/**
 * Saves games and settings, and finds them again. Start with {@link battleship.record.GameRecord}, which is all that is
 * saved of a game. {@code Autosave} writes the current game, and {@code GameLibrary} reads the saved ones.
 */
package battleship.record;
