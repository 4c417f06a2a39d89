package battleship.record;

import battleship.game.Match;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/**
 * Hidden, empty files beside the records that mark what happened after a record was written: that the game was given
 * up, or that its match went on. Errors are ignored, because no move depends on a mark.
 */
public final class RecordMarks {
    private RecordMarks() {}

    /** Whether the players gave that game up for a new one. */
    public static boolean isGivenUp(Path record) {
        return Files.exists(givenUpMark(record));
    }

    static void giveUp(Path record) {
        try {
            OwnerOnly.createFile(givenUpMark(record)).close();
        } catch (IOException e) {
            // The mark may exist already. If not, the only harm is that the game is offered again.
        }
    }

    public static void clearGivenUp(Path record) {
        try {
            Files.deleteIfExists(givenUpMark(record));
        } catch (IOException e) {
            // The game is still listed, and can be resumed by its name.
        }
    }

    /** Notes how far a match has come, so that deleting or moving its latest game cannot take a win back. */
    public static void noteScore(Path record, Match match) {
        if (match.gamesFinished() > 0) {
            try {
                OwnerOnly.createFile(scoreMark(record, match, match.gamesFinished()))
                        .close();
            } catch (IOException e) {
                // The mark may exist already. If not, the records still hold the score.
            }
        }
    }

    /** Whether a later game of that match has been finished since it stood at this score. */
    public static boolean isOutdated(Path record, Match match) {
        return match.isOn()
                && !match.isDecided()
                && IntStream.rangeClosed(match.game(), match.length().games())
                        .anyMatch(game -> Files.exists(scoreMark(record, match, game)));
    }

    private static Path givenUpMark(Path record) {
        return record.resolveSibling("." + record.getFileName() + ".discarded");
    }

    private static Path scoreMark(Path record, Match match, int game) {
        return record.resolveSibling(".match-" + match.id() + "-" + game + ".finished");
    }
}
