package battleship.text;

import battleship.flow.scene.Board;
import battleship.flow.scene.Boards;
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
import java.util.stream.Collectors;

/** Oceans and fleets as short sentences: what a screen reader says, and what {@code look} and {@code status} answer. */
public record SpokenBoard(Translations texts) {

    private static final int LIKELIEST_CELLS = 3;

    /** A listener cannot keep more of a contact's cells in mind. */
    private static final int CONTACT_CELLS = 6;

    /** What a shooter needs to know of an ocean. The first paragraph is the title. */
    List<String> survey(Board board) {
        TargetView known = board.known();
        List<String> lines = new ArrayList<>(
                List.of(texts.say("speech.board", board.owner(), board.size().lastCell())));
        for (Tile tile : List.of(Tile.HIT, Tile.AIMED)) {
            List<Coordinate> cells = showing(board, board.size().cells(), tile);
            if (!cells.isEmpty()) {
                lines.add(texts.say("speech.survey." + tile.name(), cells));
            }
        }
        lines.addAll(clues(known));
        if (!known.afloat().isEmpty()) {
            lines.add(texts.say("speech.afloat", types(known.afloat())));
        }
        if (!known.wrecks().isEmpty()) {
            lines.add(texts.say(
                    "speech.wrecks", known.wrecks().stream().map(this::placed).toList()));
        }
        long open = board.size().cells().stream()
                .filter(cell -> known.mark(cell) == Mark.UNKNOWN)
                .count();
        lines.add(texts.say("speech.explored", known.shotCount(), (int) open));
        likeliest(board).ifPresent(lines::add);
        return lines;
    }

    /** Both fleets, ship by ship where the boards hold them. The first paragraph is the title. */
    List<String> status(Boards boards) {
        List<String> lines = new ArrayList<>(List.of(texts.say("speech.status")));
        if (boards.match() != null) {
            lines.add(new MatchText(texts).standing(boards.match(), true));
        }
        for (Side side : Side.values()) {
            Board board = boards.get(side);
            List<String> sentences = new ArrayList<>(List.of(afloat(boards, side)));
            if (board.fleet() != null) {
                sentences.addAll(damage(board));
            } else if (!board.known().wrecks().isEmpty()) {
                sentences.add(texts.say(
                        "speech.wrecks",
                        board.known().wrecks().stream().map(Ship::type).toList()));
            }
            if (board.fleet() == null) {
                sentences.addAll(clues(board.known()));
            }
            if (!board.lastShots().isEmpty()) {
                sentences.add(texts.say("speech.lastShots", board.lastShots()));
            }
            lines.add(String.join(" ", sentences));
        }
        return lines;
    }

    /** The named hits on ships afloat, and the sonar contacts that no hit has explained. */
    private List<String> clues(TargetView known) {
        List<String> sentences = new ArrayList<>();
        for (ShipType type : known.afloat().types()) {
            List<Coordinate> hits = known.openHitsOn(type);
            if (!hits.isEmpty()) {
                sentences.add(TextLayout.capitalise(texts.say("speech.cells", type, texts.say("speech.hitAt", hits))));
            }
        }
        known.contactsByMiss().forEach((miss, cells) -> {
            String number = cells.size() == 1 ? "" : cells.size() <= CONTACT_CELLS ? ".few" : ".many";
            int distance = miss.cell().kingMovesTo(cells.get(0));
            sentences.add(texts.say("speech.contact" + number, miss.cell(), distance, cells, cells.size()));
        });
        return sentences;
    }

    /** A fleet being placed. The first paragraph is the title. */
    List<String> placing(Fleet fleet) {
        List<String> lines = new ArrayList<>(List.of(texts.say(
                "speech.placed",
                fleet.size(),
                fleet.rules().ships().total(),
                fleet.rules().size().lastCell())));
        lines.addAll(places(fleet.ships()));
        if (!fleet.isComplete()) {
            lines.add(texts.say("speech.unplaced", types(fleet.unplaced())));
        }
        return lines;
    }

    public List<String> places(List<Ship> ships) {
        return ships.stream()
                .map(ship -> TextLayout.capitalise(placed(ship)) + ".")
                .toList();
    }

    /** How many ships a side has left. */
    public String afloat(Boards boards, Side side) {
        if (boards.isPlacing(side)) {
            return texts.say("speech.placing", boards.seat(side));
        }
        return texts.say(
                boards.viewer() == side ? "speech.left.own" : "speech.left",
                boards.seat(side),
                boards.get(side).known().afloat().total(),
                boards.rules().ships().total());
    }

    /** A sentence for each ship of an open fleet, the damaged ones first. */
    public List<String> damage(Board board) {
        Fleet fleet = board.fleet();
        List<Ship> ships = new ArrayList<>(fleet == null ? List.of() : fleet.ships());
        ships.sort(Comparator.comparing(ship -> hitsOn(board, ship).isEmpty()));
        List<String> sentences = new ArrayList<>();
        for (Ship ship : ships) {
            List<Coordinate> hits = hitsOn(board, ship);
            String state =
                    hits.isEmpty() ? "damage.none" : hits.size() == ship.length() ? "damage.sunk" : "speech.hitAt";
            sentences.add(TextLayout.capitalise(texts.say("speech.cells", placed(ship), texts.say(state, hits))));
        }
        return sentences;
    }

    /** Empty when the board has no heat map. */
    public Optional<String> likeliest(Board board) {
        return Optional.ofNullable(board.heat())
                .map(heat -> texts.say(
                        "speech.likeliest",
                        heat.best(LIKELIEST_CELLS).stream()
                                .map(cell -> cell + " " + texts.chance(heat.chance(cell), heat.isExact()))
                                .toList()));
    }

    /** The cells grouped by what they show. */
    String cells(Board board, List<Coordinate> cells) {
        Map<String, List<Coordinate>> groups = cells.stream()
                .sorted(Comparator.comparing(board::tile))
                .collect(Collectors.groupingBy(cell -> shown(board, cell), LinkedHashMap::new, Collectors.toList()));
        StringJoiner sentences = new StringJoiner(" ");
        groups.forEach((shown, group) -> {
            Object which = group.size() > 1 && group.size() == cells.size()
                    ? texts.say("speech.range", cells.get(0), cells.get(cells.size() - 1))
                    : group;
            sentences.add(TextLayout.capitalise(texts.say("speech.cells", shown, which)));
        });
        return sentences.toString();
    }

    /** The cell's tile, or its shot's result where a house rule made that say more. */
    private String shown(Board board, Coordinate cell) {
        ShotResult result = board.known().resultAt(cell).orElse(null);
        boolean saysMore = result instanceof ShotResult.Miss miss
                ? miss.range() > 0
                : board.known().typeHitAt(cell).isPresent();
        return result != null && saysMore
                ? new NoticeText(texts).result(new Shot(cell, result))
                : texts.name(board.tile(cell));
    }

    private String placed(Ship ship) {
        return texts.say(ship.length() == 1 ? "speech.boat" : "speech.ship", ship.type(), ship.origin(), ship.end());
    }

    private List<String> types(ShipSet ships) {
        return ships.types().stream()
                .distinct()
                .map(type -> {
                    String name = texts.say("shipOfLength", type);
                    return ships.count(type) == 1 ? name : texts.say("speech.several", name, ships.count(type));
                })
                .toList();
    }

    private static List<Coordinate> hitsOn(Board board, Ship ship) {
        return ship.cells().stream()
                .filter(cell -> board.known().mark(cell).isShot())
                .toList();
    }

    private static List<Coordinate> showing(Board board, List<Coordinate> cells, Tile tile) {
        return cells.stream().filter(cell -> board.tile(cell) == tile).toList();
    }
}
