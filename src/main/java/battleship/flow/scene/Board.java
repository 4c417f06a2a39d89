package battleship.flow.scene;

import battleship.computer.Heatmap;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.Size;
import battleship.game.TargetView;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What may be shown of one ocean.
 *
 * @param fleet null unless the viewer is allowed to see the ships
 * @param preview a ship whose place has not been confirmed yet
 * @param marks the cells that the review points out, each with its tile
 */
public record Board(
        Seat owner,
        TargetView known,
        @Nullable Fleet fleet,
        List<Coordinate> lastShots,
        List<Coordinate> aimed,
        @Nullable Ship preview,
        @Nullable Heatmap heat,
        Map<Coordinate, Tile> marks) {
    public Board(
            Seat owner,
            TargetView known,
            @Nullable Fleet fleet,
            List<Coordinate> lastShots,
            List<Coordinate> aimed,
            @Nullable Ship preview,
            @Nullable Heatmap heat) {
        this(owner, known, fleet, lastShots, aimed, preview, heat, Map.of());
    }

    /** An ocean with nothing in it. */
    public static Board blank(Seat owner, Rules rules) {
        return new Board(owner, TargetView.unexplored(rules), null, List.of(), List.of(), null, null);
    }

    public Board aiming(List<Coordinate> cells, @Nullable Heatmap chances) {
        return new Board(owner, known, fleet, lastShots, cells, preview, chances);
    }

    public Board holding(Fleet ships) {
        return new Board(owner, known, ships, lastShots, aimed, preview, heat);
    }

    public Board previewing(Ship ship) {
        return new Board(owner, known, fleet, lastShots, aimed, ship, heat);
    }

    public Board marking(Map<Coordinate, Tile> cells) {
        return new Board(owner, known, fleet, lastShots, aimed, preview, heat, cells);
    }

    public Size size() {
        return known.size();
    }

    public Optional<Ship> shipAt(Coordinate cell) {
        if (preview != null && preview.covers(cell)) {
            return Optional.of(preview);
        }
        return fleet == null ? Optional.empty() : fleet.shipAt(cell);
    }

    /** The cell's chance of a hit on the heat map; 0 when there is no map. */
    public double chanceAt(Coordinate cell) {
        return heat == null ? 0 : heat.chance(cell);
    }

    public double bestChance() {
        return heat == null
                ? 0
                : size().cells().stream().mapToDouble(heat::chance).max().orElse(0);
    }

    public Tile tile(Coordinate cell) {
        if (marks.containsKey(cell) || aimed.contains(cell)) {
            return marks.getOrDefault(cell, Tile.AIMED);
        }
        if (preview != null && preview.covers(cell)) {
            return Tile.PREVIEW;
        }
        return switch (known.mark(cell)) {
            case UNKNOWN -> shipAt(cell).isPresent() ? Tile.SHIP : Tile.WATER;
            case MISS -> Tile.MISS;
            case HIT -> Tile.HIT;
            case SUNK -> Tile.WRECK;
            case DEDUCED -> Tile.DEDUCED;
        };
    }
}
