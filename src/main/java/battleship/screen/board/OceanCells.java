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
import battleship.text.TerminalText;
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

/** Draws an ocean's cells so that the eye meets open hits and the cursor first, then open water, wrecks and misses. */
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
        board.known().shots().forEach(shot -> told(art, shot));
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

    /** A sonar's figure fades once a hit has explained it. A named hit shows as much of its type as fits. */
    private void told(CellArt art, Shot shot) {
        TargetView known = look.board().known();
        Area cell = grid.areaOf(shot.cell());
        if (shot.result() instanceof ShotResult.Miss miss && miss.isContact()) {
            boolean open = known.contactsByMiss().containsKey(shot);
            art.label(cell, String.valueOf(miss.distance()), open ? Ink.contact(miss.distance()) : Ink.MISS);
        } else if (shot.result() instanceof ShotResult.Hit hit
                && hit.type() != null
                && known.mark(shot.cell()) == Mark.HIT
                && look.board().fleet() == null) {
            String name = TerminalText.capitalise(texts.name(hit.type()));
            art.label(
                    cell,
                    cell.width() == 1
                            ? texts.say("initial." + hit.type().name())
                            : name.substring(0, Math.min(name.length(), Math.max(2, cell.width() - 2))),
                    Ink.HIT);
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
            art.draw(
                    grid.areaOf(chosen),
                    chosen,
                    look.refused() ? ShipArt.Look.REFUSED : ShipArt.Look.chosen(grid.owner()),
                    burning);
        }
    }

    /** In narrow cells figures would run together, so the likeliest keep theirs and their neighbours show a shade. */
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
                crowded.addAll(
                        width == 2 ? List.of(cell.step(Direction.LEFT, 1), cell.step(Direction.RIGHT, 1)) : List.of());
            }
        }
    }
}
