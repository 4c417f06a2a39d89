package battleship.text;

import battleship.computer.Heatmap;
import battleship.flow.scene.Board;
import battleship.flow.scene.Tile;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.TargetView;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Boards as short sentences, for a screen reader. */
public record SpokenBoard(Translations texts) {
    /** What matters on a board: ships afloat, hits still to follow up, and the ships if they may be seen. */
    public List<String> board(Board board, boolean listShips) {
        TargetView known = board.known();
        Fleet fleet = board.fleet();
        List<String> lines = new ArrayList<>();
        lines.add(texts.say(
                "speech.board",
                board.owner(),
                board.size().lastCell(),
                known.afloat().total()));
        List<Coordinate> hits = showing(board, board.size().cells(), Tile.HIT);
        if (!hits.isEmpty()) {
            lines.add(texts.say("speech.hits", hits));
        }
        if (listShips && fleet != null) {
            fleet.ships()
                    .forEach(ship -> lines.add(TextLayout.capitalise(texts.say("speech.ship", ship.type(), ship))));
        }
        Heatmap heat = board.heat();
        if (heat != null) {
            List<String> best = heat.best(3).stream()
                    .map(cell -> cell + " " + new NoticeText(texts).chance(heat.chance(cell), heat.isExact()))
                    .toList();
            lines.add(texts.say("speech.likeliest", best));
        }
        return lines;
    }

    /** The cells grouped by what they show. */
    String cells(Board board, List<Coordinate> cells) {
        StringJoiner sentences = new StringJoiner(" ");
        for (Tile tile : Tile.values()) {
            List<Coordinate> group = showing(board, cells, tile);
            if (!group.isEmpty()) {
                Object which = group.size() > 1 && group.size() == cells.size()
                        ? texts.say("speech.range", cells.get(0), cells.get(cells.size() - 1))
                        : group;
                sentences.add(TextLayout.capitalise(texts.say("speech.cells", tile, which)));
            }
        }
        return sentences.toString();
    }

    private static List<Coordinate> showing(Board board, List<Coordinate> cells, Tile tile) {
        return cells.stream().filter(cell -> board.tile(cell) == tile).toList();
    }
}
