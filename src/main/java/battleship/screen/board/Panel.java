package battleship.screen.board;

import battleship.screen.art.Area;

/**
 * Where one ocean goes. Its column letters stand above the cells.
 *
 * @param cells as many rows as there is room for, and every column
 * @param numbers the two columns of the row numbers, which two oceans may share
 * @param strip for the fleet's ships; it has no row where the window has none to spare
 */
public record Panel(CellShape shape, Area heading, Area cells, Area numbers, Area strip) {}
