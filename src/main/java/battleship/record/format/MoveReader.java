package battleship.record.format;

import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Game;
import battleship.game.Move;
import battleship.game.Refusal;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.game.Side;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Plays a record's moves through the rules, and checks each written result against the real one. */
final class MoveReader {
    private record WrittenShot(Line line, Coordinate cell, String result) {}

    private final List<WrittenShot> volley = new ArrayList<>();
    private Game game;

    MoveReader(Game start) {
        this.game = start;
    }

    static boolean knows(String keyword) {
        return keyword.equals("fire") || keyword.equals("place") || keyword.equals("resign");
    }

    void read(String keyword, Line line) throws UnreadableFile {
        switch (keyword) {
            case "place" -> play(line, new Move.Place(line.side(), ship(line)));
            case "fire" -> fire(line.side(), shot(line));
            case "resign" -> play(line, new Move.Resign(line.side()));
            default ->
                throw line.refused(
                        HeaderReader.knows(keyword) ? Fault.Plain.HEADER_AFTER_MOVES : Fault.Plain.UNKNOWN_LINE);
        }
    }

    Game finish(Iterator<Line> rest) throws UnreadableFile {
        while (rest.hasNext()) {
            Line line = rest.next();
            read(line.word(), line);
        }
        requireNoOpenVolley();
        return game;
    }

    private void play(Line line, Move move) throws UnreadableFile {
        line.requireEnd();
        requireNoOpenVolley();
        line.requireLegal(game.refusal(move));
        game = game.play(move);
    }

    /** Adds a shot to the current volley. The volley is checked after each shot, so an error names the right line. */
    private void fire(Side shooter, WrittenShot shot) throws UnreadableFile {
        if (!volley.isEmpty() && shooter != game.turn()) {
            requireNoOpenVolley();
        }
        volley.add(shot);
        List<Coordinate> cells = new ArrayList<>();
        volley.forEach(written -> cells.add(written.cell()));
        Move move = new Move.Fire(shooter, cells);
        Optional<Refusal> refusal = game.refusal(move);
        boolean needsMoreShots = refusal.equals(Optional.of(Refusal.wrongShotCount(game.shotsDue())));
        if (needsMoreShots) {
            return;
        }
        shot.line().requireLegal(refusal);
        game = game.play(move);
        requireResults(game.latestVolleys(1).get(0).shots());
        volley.clear();
    }

    private void requireResults(List<Shot> actualShots) throws UnreadableFile {
        for (int i = 0; i < volley.size(); i++) {
            WrittenShot written = volley.get(i);
            ShotResult actual = actualShots.get(i).result();
            if (!written.result().equals(RecordWriter.keyword(actual))) {
                throw written.line().refused(Fault.of("fault.wrongResult", written.cell(), actual));
            }
        }
    }

    private void requireNoOpenVolley() throws UnreadableFile {
        if (!volley.isEmpty()) {
            Line last = volley.get(volley.size() - 1).line();
            throw last.refused(Fault.illegal(Refusal.wrongShotCount(game.shotsDue())));
        }
    }

    static Ship ship(Line line) throws UnreadableFile {
        return Ship.at(line.keyword(ShipType.values()), line.cell(), line.keyword(Direction.values()));
    }

    private static WrittenShot shot(Line line) throws UnreadableFile {
        Coordinate cell = line.cell();
        String result = line.word();
        line.require(result.equals("miss") || result.equals("hit") || result.equals("sunk"));
        line.requireEnd();
        return new WrittenShot(line, cell, result);
    }
}
