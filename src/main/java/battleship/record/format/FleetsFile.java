package battleship.record.format;

import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Fleet;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.ShipType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Fleets for the computer to sink, one a line, with the ships in placing order: {@code a1 right, c5 down}. */
public final class FleetsFile {
    /** The largest file, which holds about 40,000 classic fleets. Whatever the rules, it fits in a heap of 64 MB. */
    private static final int MAX_BYTES = 2_000_000;

    private record Entry(Coordinate start, Direction direction) {}

    private FleetsFile() {}

    /** Returns only the ships of each fleet, because a {@link Fleet} holds every cell too and takes more memory. */
    public static List<List<Ship>> read(Path file, Rules rules) throws UnreadableFile {
        String text = TextFile.read(file, MAX_BYTES).replace(',', ' ');
        Iterator<Line> lines = Line.allIn(text).filter(Line::hasWord).iterator();
        if (!lines.hasNext()) {
            throw new UnreadableFile(Fault.Plain.EMPTY);
        }
        List<List<Ship>> fleets = new ArrayList<>();
        while (lines.hasNext()) {
            fleets.add(fleet(lines.next(), rules).ships());
        }
        return fleets;
    }

    private static Fleet fleet(Line line, Rules rules) throws UnreadableFile {
        List<Entry> entries = entries(line);
        List<ShipType> types = rules.ships().ships();
        if (entries.size() != types.size()) {
            throw line.refused(Fault.of("fault.wrongShipCount", types.size()));
        }
        Fleet fleet = Fleet.empty(rules);
        for (Entry entry : entries) {
            Ship ship = Ship.at(types.get(fleet.size()), entry.start(), entry.direction());
            line.requireLegal(fleet.refusal(ship));
            fleet = fleet.with(ship);
        }
        return fleet;
    }

    private static List<Entry> entries(Line line) throws UnreadableFile {
        List<Entry> entries = new ArrayList<>();
        while (line.hasWord()) {
            entries.add(new Entry(line.cell(), line.keyword(Direction.values())));
        }
        return entries;
    }
}
