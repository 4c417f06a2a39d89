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
        Sprite.Colouring own = Sprite.marked(Palette.of(grid.owner()));
        List<Coordinate> cells = grid.visibleCells();
        double best = board.bestChance();
        cells.forEach(cell -> canvas.fillPixels(grid.areaOf(cell), ground(cell, best)));
        board.known().wrecks().forEach(wreck -> ship(wreck, spriteOf(wreck).wrecked()));
        look.afloat().forEach(ship -> ship(ship, own));
        cells.forEach(cell -> mark(cell, best));
        Ship held = look.ghost() != null ? look.ghost() : board.preview();
        if (held != null && (look.ghost() == null || look.isGhostLegal())) {
            canvas.fillPixels(grid.areaOf(held), Palette.SEA_LEGAL);
            ship(held, own);
        } else if (held != null) {
            // Stripes, so that colour alone need not say that the place is refused.
            ship(held, (letter, along, across) -> (along + across) % 4 < 2 ? Palette.ORANGE : Palette.RED);
        }
        if (look.pointer() != null && (held == null || held.length() > 1)) {
            cursor(look.pointer(), held != null);
        }
    }

    private int ground(Coordinate cell, double best) {
        Board board = look.board();
        boolean last = board.lastShots().contains(cell);
        return switch (board.tile(cell)) {
            case HIT ->
                board.shipAt(cell).isPresent() && !last ? look.sea(cell) : last ? Palette.RED : Palette.SEA_BURNT;

            case MISS -> last ? Palette.SPLASH : look.sea(cell);
            case DEDUCED -> Palette.SEA_IDLE;
            case WATER ->
                board.chanceAt(cell) > 0 ? Ink.heat(board.chanceAt(cell) / best).background() : look.sea(cell);
            case SHIP, WRECK, PREVIEW, AIMED -> look.sea(cell);
        };
    }

    private void ship(Ship ship, Sprite.Colouring colouring) {
        spriteOf(ship).draw(canvas, grid.areaOf(ship), ship.vertical(), colouring);
    }

    private Sprite spriteOf(Ship ship) {
        return Sprite.of(ship.type(), grid.scale().width());
    }

    private void mark(Coordinate cell, double best) {
        Tile tile = look.board().tile(cell);
        double chance = look.board().chanceAt(cell);
        Area area = grid.areaOf(cell);
        if (tile == Tile.WATER && chance > 0) {
            canvas.centre(
                    area.row((area.height() - 1) / 2),
                    Symbols.percent(chance, area.width() - 1),
                    Ink.heat(chance / best));
        } else if (tile == Tile.MISS || tile == Tile.HIT || tile == Tile.AIMED || tile == Tile.DEDUCED) {
            Sprite.named(tile.name().toLowerCase(Locale.ROOT), area.width())
                    .draw(
                            canvas,
                            area,
                            false,
                            Sprite.marked(Palette.of(grid.owner().other())));
        }
    }

    /** On a ship in hand, only the corners are marked, so that the ship stays in sight. */
    private void cursor(Side player, boolean onShip) {
        Area area = grid.areaOf(look.viewport().cursor());
        int last = area.width() - 1;
        Sprite.named("cursor", area.width())
                .draw(
                        canvas,
                        area,
                        false,
                        (letter, along, across) -> !onShip || (along % last == 0 && across % last == 0)
                                ? Palette.of(player)
                                : Palette.NONE);
    }
}
