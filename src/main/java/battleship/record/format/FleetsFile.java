package battleship.record.format;

import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Fleet;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.ShipType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Fleets for the computer to sink, one a line, with the ships in placing order: {@code a1 right, c5 down}. */
public final class FleetsFile {
    private static final int MAX_BYTES = 32_000_000;

    private record Place(Coordinate start, Direction direction) {}

    private FleetsFile() {}

    /** Checks every line. The list is small even for the largest file, as long as it is not copied. */
    public static List<Fleet> read(Path file, Rules rules) throws UnreadableFile {
        PackedFleets fleets = new PackedFleets(rules);
        TextFile.forEachLine(file, MAX_BYTES, (number, text) -> {
            Line line = new Line(number, text.replace(',', ' '));
            if (line.hasWord()) {
                fleets.append(fleet(line, rules));
            }
        });
        if (fleets.isEmpty()) {
            throw new UnreadableFile(Fault.Plain.EMPTY);
        }
        return fleets;
    }

    private static Fleet fleet(Line line, Rules rules) throws UnreadableFile {
        List<Place> places = places(line);
        List<ShipType> types = rules.ships().ships();
        if (places.size() != types.size()) {
            throw line.refused(new Fault.WrongShipCount(types.size()));
        }
        Fleet fleet = Fleet.empty(rules);
        for (Place place : places) {
            Ship ship = Ship.at(types.get(fleet.size()), place.start(), place.direction());
            line.requireLegal(fleet.refusal(ship));
            fleet = fleet.with(ship);
        }
        return fleet;
    }

    private static List<Place> places(Line line) throws UnreadableFile {
        List<Place> places = new ArrayList<>();
        while (line.hasWord()) {
            places.add(new Place(line.cell(), line.keyword(Direction.values())));
        }
        return places;
    }
}
