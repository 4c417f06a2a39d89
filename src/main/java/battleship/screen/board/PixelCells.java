package battleship.screen.board;

import battleship.flow.scene.Board;
import battleship.flow.scene.Tile;
import battleship.game.Coordinate;
import battleship.game.Ship;
import battleship.game.Side;
import battleship.screen.art.Sprite;
import battleship.screen.canvas.Area;
import battleship.screen.canvas.Canvas;
import battleship.theme.Ink;
import battleship.theme.Palette;
import battleship.theme.Symbols;
import java.util.List;
import java.util.Locale;

/** Draws an ocean's cells as pixel art. */
record PixelCells(Canvas canvas, Grid grid, BoardLook look) {
    void draw() {
        Board board = look.board();
        Sprite.Tint own = Sprite.marked(Palette.of(grid.owner()));
        List<Coordinate> cells = grid.visibleCells();
        double best = board.bestChance();
        cells.forEach(cell -> canvas.fillPixels(grid.areaOf(cell), ground(cell, best)));
        board.known().wrecks().forEach(wreck -> ship(wreck, spriteOf(wreck).wrecked()));
        look.afloat().forEach(ship -> ship(ship, own));
        cells.forEach(cell ->
                mark(canvas, grid.areaOf(cell), board.tile(cell), grid.owner().other()));
        Ship held = look.ghost() != null ? look.ghost() : board.preview();
        if (held != null && (look.ghost() == null || look.isGhostLegal())) {
            canvas.fillPixels(grid.areaOf(held), Palette.SEA_LEGAL);
            ship(held, own);
        } else if (held != null) {
            // Stripes, so that colour alone need not say that the place is refused.
            ship(held, (letter, along, across) -> (along + across) % 4 < 2 ? Palette.ORANGE : Palette.RED);
        }
        if (look.pointer() != null && (held == null || held.length() > 1)) {
            cursor(look.pointer(), held != null || board.tile(look.viewport().cursor()) != Tile.WATER);
        }
        cells.forEach(cell -> figure(cell, best));
    }

    private int ground(Coordinate cell, double best) {
        Board board = look.board();
        boolean last = board.lastShots().contains(cell);
        Tile tile = board.tile(cell);
        if (tile == Tile.WATER && board.chanceAt(cell) > 0) {
            return Ink.heat(board.chanceAt(cell) / best).background();
        }
        return last && (tile == Tile.HIT || tile == Tile.MISS)
                ? tile == Tile.HIT ? Palette.RED : Palette.SPLASH
                : board.shipAt(cell).isPresent() ? look.sea(cell) : ground(tile, look.sea(cell));
    }

    static int ground(Tile tile, int sea) {
        return tile == Tile.HIT ? Palette.SEA_BURNT : tile == Tile.DEDUCED ? Ink.DEDUCED.background() : sea;
    }

    private void ship(Ship ship, Sprite.Tint tint) {
        spriteOf(ship).draw(canvas, grid.areaOf(ship), ship.vertical(), tint);
    }

    private Sprite spriteOf(Ship ship) {
        return Sprite.of(ship.type(), grid.scale().width());
    }

    static void mark(Canvas canvas, Area cell, Tile tile, Side shooter) {
        if (tile == Tile.DEDUCED) {
            canvas.centre(cell.row((cell.height() - 1) / 2), Symbols.of(tile).repeat(2), Ink.DEDUCED);
        } else if (tile == Tile.MISS || tile == Tile.HIT || tile == Tile.AIMED) {
            Sprite.named(tile.name().toLowerCase(Locale.ROOT), cell.width())
                    .draw(canvas, cell, false, Sprite.marked(Palette.of(shooter)));
        }
    }

    private void figure(Coordinate cell, double best) {
        double chance = look.board().chanceAt(cell);
        Area area = grid.areaOf(cell);
        if (look.board().tile(cell) == Tile.WATER && chance > 0) {
            canvas.centre(
                    area.row((area.height() - 1) / 2),
                    Symbols.percent(chance, area.width() - 1),
                    Ink.heat(chance / best));
        }
    }

    /** On a ship or a mark, only the corners are marked, so that it stays in sight. */
    private void cursor(Side player, boolean cornersOnly) {
        Area area = grid.areaOf(look.viewport().cursor());
        int last = area.width() - 1;
        Sprite.named("cursor", area.width())
                .draw(
                        canvas,
                        area,
                        false,
                        (letter, along, across) -> !cornersOnly || (along % last == 0 && across % last == 0)
                                ? Palette.of(player)
                                : Palette.NONE);
    }
}
