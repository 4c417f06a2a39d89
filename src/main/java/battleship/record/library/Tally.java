package battleship.record.library;

import battleship.game.Coordinate;
import battleship.game.Game;
import battleship.game.Pair;
import battleship.game.Rules;
import battleship.game.Side;
import battleship.game.Turns;
import battleship.record.GameRecord;
import battleship.record.format.RecordReader;
import battleship.record.format.RecordWriter;
import battleship.record.format.UnreadableFile;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A short cut for listing thousands of games: it checks and counts the shots of a battle in place, where a replay
 * builds a {@link Game} for each. It never refuses a record. Whatever is not legal, or not spelled as by
 * {@link RecordWriter}, it leaves to {@link RecordReader}, and a fuzz test holds the two to the same answers.
 */
public final class Tally {
    private final String text;
    private final Rules rules;
    private final Pair<TalliedFleet> targets;
    private int position;
    private @Nullable Side winner;
    private boolean resigned;

    private Tally(String text, int position, Game start) {
        this.text = text;
        this.position = position;
        this.rules = start.rules();
        this.targets = new Pair<>(new TalliedFleet(start.fleet(Side.TWO)), new TalliedFleet(start.fleet(Side.ONE)));
    }

    public static Optional<SavedGame> summarise(RecordFile file, String text) {
        int firstShot = text.indexOf("\nfire ") + 1;
        GameRecord setUp = readyForBattle(text.substring(0, firstShot));
        if (setUp == null) {
            return Optional.empty();
        }
        Tally tally = new Tally(text, firstShot, setUp.game());
        return tally.followBattle(setUp.game().first()) ? Optional.of(tally.summary(file, setUp)) : Optional.empty();
    }

    private static @Nullable GameRecord readyForBattle(String text) {
        try {
            GameRecord record = RecordReader.parse(text);
            Game game = record.game();
            return game.fleetsAreComplete() && game.volleyCount() == 0 && !game.isOver() ? record : null;
        } catch (UnreadableFile e) {
            return null;
        }
    }

    private boolean followBattle(Side first) {
        Side shooter = first;
        while (winner == null && text.startsWith("fire ", position)) {
            TalliedFleet target = targets.get(shooter);
            int hitsBefore = target.hits();
            for (int due = shotsDue(shooter); due > 0; due--) {
                if (!followShot(shooter)) {
                    return false;
                }
            }
            if (target.afloat() == 0) {
                winner = shooter;
            } else if (rules.turns() != Turns.AGAIN || target.hits() == hitsBefore) {
                shooter = shooter.other();
            }
        }
        followResignation();
        return position == text.length();
    }

    private int shotsDue(Side shooter) {
        int unshot = rules.size().area() - targets.get(shooter).shots();
        return rules.turns() == Turns.SALVO
                ? Math.min(targets.get(shooter.other()).afloat(), unshot)
                : 1;
    }

    private boolean followShot(Side shooter) {
        if (!skip(shooter == Side.ONE ? "fire 1 " : "fire 2 ") || position == text.length()) {
            return false;
        }
        int column = text.charAt(position++) - 'a';
        Coordinate cell = new Coordinate(column, rowNumber() - 1);
        TalliedFleet target = targets.get(shooter);
        return target.isOpen(cell) && skip(target.fire(cell));
    }

    private int rowNumber() {
        int number = 0;
        for (int end = Math.min(position + 2, text.length()); position < end; position++) {
            char digit = text.charAt(position);
            if (digit < '0' || digit > '9') {
                break;
            }
            number = number * 10 + digit - '0';
        }
        return number;
    }

    private void followResignation() {
        for (Side side : Side.values()) {
            if (winner == null && skip("resign " + side.number() + "\n")) {
                winner = side.other();
                resigned = true;
            }
        }
    }

    private boolean skip(String expected) {
        boolean found = text.startsWith(expected, position);
        if (found) {
            position += expected.length();
        }
        return found;
    }

    private SavedGame summary(RecordFile file, GameRecord setUp) {
        return new SavedGame(
                file.path(),
                file.dateOf(setUp),
                rules,
                setUp.players(),
                setUp.aids(),
                /* placing= */ false,
                Optional.ofNullable(winner),
                resigned,
                new Pair<>(targets.one().shots(), targets.two().shots()),
                new Pair<>(targets.one().hits(), targets.two().hits()));
    }
}
