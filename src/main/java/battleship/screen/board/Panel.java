package battleship.screen.board;

import battleship.screen.art.Area;

/**
 * The areas of the window that one ocean uses. Its column letters go in the row above the cells.
 *
 * @param cells every column of the ocean, and as many rows as fit
 * @param numbers the two columns for the row numbers, which two oceans may share
 * @param strip the row for the {@link FleetStrip}; it has no height if the window has no row to spare
 */
public record Panel(CellShape shape, Area heading, Area cells, Area numbers, Area strip) {}
