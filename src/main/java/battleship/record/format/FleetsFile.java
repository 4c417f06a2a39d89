package battleship.record.format;

import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Fleet;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.ShipType;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;

/** Fleets for the computer to sink, one a line, with the ships in placing order: {@code a1 right, c5 down}. */
public final class FleetsFile {
    private static final int MAX_BYTES = 32_000_000;

    private record Place(Coordinate start, Direction direction) {}

    private FleetsFile() {}

    /** Checks every line. The list is small even for the largest file, as long as it is not copied. */
    public static List<Fleet> read(Path file, Rules rules) throws UnreadableFile {
        // A fleet takes a kilobyte, so each ship is kept as one character: twice its cell's index, plus one if
        // vertical.
        StringBuilder packed = new StringBuilder();
        TextFile.forEachLine(file, MAX_BYTES, (number, text) -> {
            Line line = new Line(number, text.replace(',', ' '));
            if (line.hasWord()) {
                for (Ship ship : fleet(line, rules).ships()) {
                    packed.append((char) (2 * rules.size().indexOf(ship.origin()) + (ship.vertical() ? 1 : 0)));
                }
            }
        });
        if (packed.isEmpty()) {
            throw new UnreadableFile(Fault.Plain.EMPTY);
        }
        return unpacked(packed.toString(), rules);
    }

    private static List<Fleet> unpacked(String packed, Rules rules) {
        List<ShipType> types = rules.ships().ships();
        return new AbstractList<>() {
            @Override
            public Fleet get(int index) {
                Fleet fleet = Fleet.empty(rules);
                for (ShipType type : types) {
                    char place = packed.charAt(index * types.size() + fleet.size());
                    fleet = fleet.with(new Ship(type, rules.size().cellAt(place / 2), place % 2 == 1));
                }
                return fleet;
            }

            @Override
            public int size() {
                return packed.length() / types.size();
            }
        };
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
