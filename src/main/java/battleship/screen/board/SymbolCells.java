package battleship.screen.board;

import battleship.flow.scene.Board;
import battleship.flow.scene.Tile;
import battleship.game.Coordinate;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.screen.canvas.Area;
import battleship.screen.canvas.Canvas;
import battleship.theme.Ink;
import battleship.theme.Palette;
import battleship.theme.Style;
import battleship.theme.Symbols;
import java.util.List;

/** Draws an ocean's cells with characters, whose shapes tell every state apart without colour. */
record SymbolCells(Canvas canvas, Style style, Grid grid, BoardLook look) {
    static final String LAST_SHOT = "‹";

    static Ink ink(Tile tile) {
        return switch (tile) {
            case WATER -> Ink.WATER;
            case SHIP -> Ink.SHIP;
            case PREVIEW -> Ink.LEGAL;
            case AIMED -> Ink.AIMED;
            case MISS -> Ink.MISS;
            case HIT -> Ink.HIT;
            case WRECK -> Ink.WRECK;
            case DEDUCED -> Ink.DEDUCED;
        };
    }

    void draw() {
        Board board = look.board();
        double best = board.bestChance();
        board.known().wrecks().forEach(wreck -> outline(wreck, Ink.WRECK, true));
        look.afloat().forEach(ship -> outline(ship, Ink.SHIP, false));
        grid.visibleCells().forEach(cell -> cell(cell, best));
        Ship ghost = look.ghost();
        if (board.preview() != null) {
            outline(board.preview(), Ink.LEGAL, false);
        }
        if (ghost != null && look.isGhostLegal()) {
            outline(ghost, Ink.LEGAL, false);
        } else if (ghost != null) {
            canvas.fill(grid.areaOf(ghost), "!", Ink.ILLEGAL);
        } else if (look.pointer() != null) {
            cursor(look.pointer(), look.viewport().cursor());
        }
    }

    private void cell(Coordinate cell, double best) {
        Board board = look.board();
        Tile tile = board.tile(cell);
        Area area = grid.areaOf(cell);
        if (tile == Tile.SHIP || tile == Tile.WRECK || tile == Tile.PREVIEW) {
            return;
        }
        boolean heat = tile == Tile.WATER && board.chanceAt(cell) > 0;
        Ink ink = heat ? Ink.heat(board.chanceAt(cell) / best) : tile == Tile.WATER ? water(cell) : ink(tile);
        Area middle = area.row((area.height() - 1) / 2);
        canvas.fill(area, " ", ink);
        // In the smallest cells figures would run together, so every other one shows only its colour.
        boolean crowded = heat && grid.scale() == Scale.SMALL && (cell.column() + cell.row()) % 2 == 1;
        canvas.centre(middle, crowded ? "" : face(cell, area.width()), ink);
        if (board.lastShots().contains(cell)) {
            canvas.write(middle.lastColumns(1), LAST_SHOT, ink);
        }
    }

    private Ink water(Coordinate cell) {
        Ink ink = look.isInLineWithCursor(cell) ? Ink.STRONG : Ink.WATER;
        return ink.in(look.active() ? Palette.SPLASH : Palette.SEA_LIT, look.sea(cell));
    }

    /** A cell in a character or two: its symbol, or its figure on a heat map. */
    private String face(Coordinate cell, int columns) {
        Tile tile = look.board().tile(cell);
        double chance = look.board().chanceAt(cell);
        return tile == Tile.WATER && chance > 0 ? Symbols.percent(chance, columns) : Symbols.of(tile);
    }

    private void cursor(Side player, Coordinate at) {
        Area area = grid.areaOf(at);
        String inside = face(at, area.width());
        int spare = area.width() - inside.length();
        String face = spare > 1 ? "[" + inside + "]" : spare == 1 ? "►" + inside : inside;
        // A cell that was fired at must be seen to be red or blue.
        Tile tile = look.board().tile(at);
        Ink ink = look.board().known().mark(at).isShot() || tile == Tile.AIMED ? ink(tile) : Ink.bandOf(player);
        canvas.fill(area, " ", ink);
        canvas.centre(area.row((area.height() - 1) / 2), face, ink);
    }

    /** Each ship has its own two ends, so that ships and wrecks that touch do not merge. */
    private void outline(Ship ship, Ink ink, boolean wreck) {
        Area area = grid.areaOf(ship);
        String fill = wreck ? Symbols.of(Tile.WRECK) : deck(ship.type());
        for (int y = area.y(); y < area.bottom(); y++) {
            String parts = parts(area, y, wreck);
            for (int x = area.x(); x < area.right(); x++) {
                boolean edge = x == area.x() || x == area.right() - 1;
                char part = parts.charAt(x == area.x() ? 0 : edge ? 2 : 1);
                String glyph = part == '?'
                        ? String.valueOf(fill.charAt((x - area.x() + y - area.y()) % fill.length()))
                        : String.valueOf(part);
                // With a background of the sea's colour, these glyphs are the shape of the hull itself.
                boolean shaped = style.hasPixels() && "◄►▐▌".indexOf(part) >= 0;
                canvas.write(
                        x,
                        y,
                        glyph,
                        shaped ? ink.in(wreck ? Palette.RED : ink.background(), look.sea(cellAt(x, y))) : ink);
            }
        }
    }

    private Coordinate cellAt(int x, int y) {
        return new Coordinate(
                grid.first().column()
                        + Math.floorDiv(x - grid.cells().x(), grid.scale().width()),
                grid.first().row()
                        + Math.floorDiv(y - grid.cells().y(), grid.scale().height()));
    }

    /** The left, middle and right characters of a row of the outline; a question mark stands for the filling. */
    private String parts(Area ship, int y, boolean wreck) {
        int row = y == ship.y() ? 0 : y == ship.bottom() - 1 ? 2 : 1;
        if (ship.height() == 1) {
            return wreck && ship.width() == 2 ? "??►" : "◄?►";
        }
        if (ship.width() == 2 && wreck) {
            return List.of("▲??", "???", "▼??").get(row);
        }
        if (ship.width() == 3 && style.hasPixels()) {
            return List.of("▐▲▌", "▐?▌", "▐▼▌").get(row);
        }
        String parts = (style.ascii() ? List.of("/-\\", "| |", "\\-/") : List.of("╭─╮", "│ │", "╰─╯")).get(row);
        return wreck ? parts.charAt(0) + "?" + parts.charAt(2) : parts;
    }

    /** A pattern for each type, where there is no room for its silhouette. */
    private String deck(ShipType type) {
        if (!style.hasPixels()) {
            return "═";
        }
        return switch (type) {
            case CARRIER -> "─ ";
            case CRUISER -> "═●═■";
            case DESTROYER -> "─■─";
            case SUBMARINE -> "  ● ";
            case TORPEDO_BOAT -> "═";
            case PATROL_BOAT -> "■";
        };
    }
}
