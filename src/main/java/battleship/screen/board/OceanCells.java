package battleship.screen.board;

import battleship.flow.scene.Board;
import battleship.flow.scene.Tile;
import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Mark;
import battleship.game.Ship;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.game.TargetView;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Style;
import battleship.theme.Symbols;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Draws the cells of an ocean in layers: water and shots, then ships, aims, the cursor and the heat map's figures. */
record OceanCells(Canvas canvas, Style style, Translations texts, Grid grid, BoardLook look) {
    void draw() {
        Board board = look.board();
        CellArt art = new CellArt(canvas, style);
        double best = board.bestChance();
        for (Coordinate cell : grid.visibleCells()) {
            Tile tile = board.tile(cell);
            Area area = grid.areaOf(cell);
            art.ground(area, tile, look.sea(cell));
            if (tile == Tile.MISS
                    || tile == Tile.DEDUCED
                    || (tile == Tile.HIT && board.shipAt(cell).isEmpty())) {
                art.mark(area, tile, board.lastShots().contains(cell));
            } else if (tile == Tile.WATER && board.chanceAt(cell) > 0) {
                canvas.fill(area, " ", Ink.heat(board.chanceAt(cell) / best));
            }
        }
        board.known().shots().forEach(shot -> labelResult(art, shot));
        ships();
        board.aimed().forEach(cell -> art.mark(grid.areaOf(cell), Tile.AIMED, false));
        board.marks().forEach((cell, tile) -> art.mark(grid.areaOf(cell), tile, false));
        Coordinate cursor = look.viewport().cursor();
        if (look.pointer() != null && look.chosen() == null) {
            art.cursor(grid.areaOf(cursor), look.pointer(), board.tile(cursor) == Tile.WATER && board.heat() == null);
        }
        if (best > 0) {
            figures(best);
        }
    }

    /**
     * Labels a shot with its sonar distance or the type of ship that it hit. A distance fades once a hit explains it.
     */
    private void labelResult(CellArt art, Shot shot) {
        TargetView known = look.board().known();
        Area cell = grid.areaOf(shot.cell());
        if (shot.result() instanceof ShotResult.Miss miss && miss.isContact()) {
            boolean open = known.contactsByMiss().containsKey(shot);
            art.label(cell, String.valueOf(miss.distance()), open ? Ink.contact(miss.distance()) : Ink.MISS);
        } else if (shot.result() instanceof ShotResult.Hit hit
                && hit.type() != null
                && known.mark(shot.cell()) == Mark.HIT
                && look.board().fleet() == null) {
            art.namedHit(cell, hit.type(), texts);
        }
    }

    private void ships() {
        Board board = look.board();
        ShipArt art = new ShipArt(canvas, style);
        Predicate<Coordinate> burning =
                cell -> board.size().contains(cell) && board.known().mark(cell) == Mark.HIT;
        Ship chosen = look.chosen();
        for (Ship ship : Stream.concat(board.known().wrecks().stream(), look.afloat().stream())
                .toList()) {
            boolean sunk = board.known().mark(ship.origin()) == Mark.SUNK;
            if (chosen == null || !ship.equals(chosen)) {
                art.draw(grid.areaOf(ship), ship, sunk ? ShipArt.Look.WRECK : ShipArt.Look.AFLOAT, burning);
            }
        }
        if (chosen != null) {
            ShipArt.Look state = look.refused() ? ShipArt.Look.REFUSED : ShipArt.Look.chosen(grid.owner());
            art.draw(grid.areaOf(chosen), chosen, state, burning);
        }
    }

    /**
     * Writes the heat map's percentages. In narrow cells they would run together, so the likelier of two neighbours
     * gets its figure and the other keeps only its colour.
     */
    private void figures(double best) {
        Board board = look.board();
        int width = grid.shape().width();
        Set<Coordinate> crowded = new HashSet<>();
        List<Coordinate> likeliestFirst = grid.visibleCells().stream()
                .filter(cell -> board.tile(cell) == Tile.WATER && board.chanceAt(cell) > 0)
                .sorted(Comparator.comparingDouble(cell -> -board.chanceAt(cell)))
                .toList();
        for (Coordinate cell : likeliestFirst) {
            double chance = board.chanceAt(cell);
            Area row = CellArt.middle(grid.areaOf(cell));
            boolean pointed =
                    look.pointer() != null && cell.equals(look.viewport().cursor());
            Ink ink = look.pointer() != null && pointed ? Ink.bandOf(look.pointer()) : Ink.heat(chance / best);
            if (width == 1) {
                canvas.write(row, chance == best ? "!" : pointed ? "+" : Symbols.of(Tile.WATER), ink);
            } else if (pointed || !crowded.contains(cell)) {
                canvas.centre(row, Symbols.percent(chance, width - 1), ink);
                if (width == 2) {
                    crowded.add(cell.step(Direction.LEFT, 1));
                    crowded.add(cell.step(Direction.RIGHT, 1));
                }
            }
        }
    }
}
