/**
 * Draws pictures with characters: ships, large letters and effects. Start with {@link Canvas}, which everything is
 * drawn on, and {@link Painter}, which turns a canvas into terminal output.
 */
package battleship.screen.art;
