package battleship.flow.report;

import battleship.flow.scene.Board;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Tile;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Mark;
import battleship.game.Ship;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.game.Side;
import battleship.game.TargetView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Oceans and fleets as short sentences: what a screen reader says, and what {@code look} and {@code status} answer. */
public record SpokenBoard(Words words) {

    private static final int LIKELIEST_CELLS = 3;

    /** A sonar contact with more possible cells than this is summarised, since a listener could not remember them. */
    private static final int CONTACT_CELLS = 6;

    /** What a shooter needs to know of an ocean. */
    public record Survey(Board board) implements Notice.Report {
        @Override
        public List<Block> blocks(Words words) {
            return titled(new SpokenBoard(words).survey(board));
        }
    }

    /** The state of both fleets. A fleet that the player may see is described ship by ship. */
    public record Status(Boards boards) implements Notice.Report {
        @Override
        public List<Block> blocks(Words words) {
            return titled(new SpokenBoard(words).status(boards));
        }
    }

    /** A fleet that is being placed. */
    public record Placed(Fleet fleet) implements Notice.Report {
        @Override
        public List<Block> blocks(Words words) {
            return titled(new SpokenBoard(words).placing(fleet));
        }
    }

    /** The first line becomes the title, and the others become paragraphs. */
    private static List<Block> titled(List<String> lines) {
        return Stream.<Block>concat(
                        Stream.of(new Block.Heading(lines.get(0))),
                        lines.stream().skip(1).map(Block.Paragraph::new))
                .toList();
    }

    private List<String> survey(Board board) {
        TargetView known = board.known();
        List<String> lines = new ArrayList<>(
                List.of(words.say("speech.board", board.owner(), board.size().lastCell())));
        for (Tile tile : List.of(Tile.HIT, Tile.AIMED)) {
            List<Coordinate> cells = board.size().cells().stream()
                    .filter(cell -> board.tile(cell) == tile)
                    .toList();
            if (!cells.isEmpty()) {
                lines.add(words.say("speech.survey." + tile.name(), cells));
            }
        }
        lines.addAll(clues(known));
        if (!known.afloat().isEmpty()) {
            lines.add(words.say("speech.afloat", types(known.afloat())));
        }
        if (!known.wrecks().isEmpty()) {
            lines.add(words.say(
                    "speech.wrecks", known.wrecks().stream().map(this::placed).toList()));
        }
        long open = board.size().cells().stream()
                .filter(cell -> known.mark(cell) == Mark.UNKNOWN)
                .count();
        lines.add(words.say("speech.explored", known.shotCount(), (int) open));
        likeliest(board).ifPresent(lines::add);
        return lines;
    }

    private List<String> status(Boards boards) {
        List<String> lines = new ArrayList<>(List.of(words.say("speech.status")));
        if (boards.match() != null) {
            lines.add(boards.match().standing(words));
        }
        for (Side side : Side.values()) {
            Board board = boards.get(side);
            List<String> sentences = new ArrayList<>(List.of(afloat(boards, side)));
            if (board.fleet() != null) {
                sentences.addAll(damage(board));
            } else if (!board.known().wrecks().isEmpty()) {
                sentences.add(words.say(
                        "speech.wrecks",
                        board.known().wrecks().stream().map(Ship::type).toList()));
            }
            if (board.fleet() == null) {
                sentences.addAll(clues(board.known()));
            }
            if (!board.lastShots().isEmpty()) {
                sentences.add(words.say("speech.lastShots", board.lastShots()));
            }
            lines.add(String.join(" ", sentences));
        }
        return lines;
    }

    /** Describes the hits whose ship type was announced, and the sonar contacts that no hit has explained yet. */
    private List<String> clues(TargetView known) {
        List<String> sentences = new ArrayList<>();
        for (ShipType type : known.afloat().types()) {
            List<Coordinate> hits = known.openHitsOn(type);
            if (!hits.isEmpty()) {
                sentences.add(words.capitalise(words.say("speech.cells", type, words.say("speech.hitAt", hits))));
            }
        }
        known.contactsByMiss().forEach((miss, cells) -> {
            String number = cells.size() == 1 ? "" : cells.size() <= CONTACT_CELLS ? ".few" : ".many";
            int distance = miss.cell().kingMovesTo(cells.get(0));
            sentences.add(words.say("speech.contact" + number, miss.cell(), distance, cells, cells.size()));
        });
        return sentences;
    }

    private List<String> placing(Fleet fleet) {
        List<String> lines = new ArrayList<>(List.of(words.say(
                "speech.placed",
                fleet.size(),
                fleet.rules().ships().total(),
                fleet.rules().size().lastCell())));
        lines.addAll(places(fleet.ships()));
        if (!fleet.isComplete()) {
            lines.add(words.say("speech.unplaced", types(fleet.unplaced())));
        }
        return lines;
    }

    public List<String> places(List<Ship> ships) {
        return ships.stream().map(ship -> words.capitalise(placed(ship)) + ".").toList();
    }

    /** How many ships a side has left. */
    public String afloat(Boards boards, Side side) {
        if (boards.isPlacing(side)) {
            return words.say("speech.placing", boards.seat(side));
        }
        return words.say(
                boards.viewer() == side ? "speech.left.own" : "speech.left",
                boards.seat(side),
                boards.get(side).known().afloat().total(),
                boards.rules().ships().total());
    }

    /** A sentence for each ship of a visible fleet, the damaged ones first. */
    public List<String> damage(Board board) {
        Fleet fleet = board.fleet();
        List<Ship> ships = new ArrayList<>(fleet == null ? List.of() : fleet.ships());
        ships.sort(Comparator.comparing(ship -> hitsOn(board, ship).isEmpty()));
        List<String> sentences = new ArrayList<>();
        for (Ship ship : ships) {
            List<Coordinate> hits = hitsOn(board, ship);
            String state =
                    hits.isEmpty() ? "damage.none" : hits.size() == ship.length() ? "damage.sunk" : "speech.hitAt";
            sentences.add(words.capitalise(words.say("speech.cells", placed(ship), words.say(state, hits))));
        }
        return sentences;
    }

    /** Names the cells that most likely hold a ship, if the board has a heat map. */
    public Optional<String> likeliest(Board board) {
        return Optional.ofNullable(board.heat())
                .map(heat -> words.say(
                        "speech.likeliest",
                        heat.best(LIKELIEST_CELLS).stream()
                                .map(cell -> cell + " " + words.chance(heat.chance(cell), heat.isExact()))
                                .toList()));
    }

    /** The cells grouped by what they show. */
    public String cells(Board board, List<Coordinate> cells, Function<Shot, String> results) {
        Map<String, List<Coordinate>> groups = cells.stream()
                .sorted(Comparator.comparing(board::tile))
                .collect(Collectors.groupingBy(
                        cell -> shown(board, cell, results), LinkedHashMap::new, Collectors.toList()));
        StringJoiner sentences = new StringJoiner(" ");
        groups.forEach((shown, group) -> {
            Object which = group.size() > 1 && group.size() == cells.size()
                    ? words.say("speech.range", cells.get(0), cells.get(cells.size() - 1))
                    : group;
            sentences.add(words.capitalise(words.say("speech.cells", shown, which)));
        });
        return sentences.toString();
    }

    /** What the cell shows. With sonar or named hits, the shot's result says more and is used instead. */
    private String shown(Board board, Coordinate cell, Function<Shot, String> results) {
        ShotResult result = board.known().resultAt(cell).orElse(null);
        boolean saysMore = result instanceof ShotResult.Miss miss
                ? miss.range() > 0
                : board.known().typeHitAt(cell).isPresent();
        return result != null && saysMore ? results.apply(new Shot(cell, result)) : words.name(board.tile(cell));
    }

    private String placed(Ship ship) {
        return words.say(ship.length() == 1 ? "speech.boat" : "speech.ship", ship.type(), ship.origin(), ship.end());
    }

    private List<String> types(ShipSet ships) {
        return ships.types().stream()
                .distinct()
                .map(type -> {
                    String name = words.say("shipOfLength", type);
                    return ships.count(type) == 1 ? name : words.say("speech.several", name, ships.count(type));
                })
                .toList();
    }

    private static List<Coordinate> hitsOn(Board board, Ship ship) {
        return ship.cells().stream()
                .filter(cell -> board.known().mark(cell).isShot())
                .toList();
    }
}
