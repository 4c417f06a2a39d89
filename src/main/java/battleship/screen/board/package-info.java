/**
 * Draws the oceans of the full screen. Start with {@link OceanLayout}, which says where they go, and {@link
 * BoardPanel}, which draws one.
 */
package battleship.screen.board;
