package battleship.loop;

import battleship.flow.Effect;
import battleship.flow.Message;
import battleship.flow.scene.Notice;
import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import battleship.record.library.AllTime;
import battleship.record.library.History;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Performs the effects that concern the folder of saved games.
 *
 * @param scripted a script's endings must not depend on what the folder holds
 */
public record HistoryRunner(History history, boolean scripted) {
    public static final HistoryRunner NO_FOLDER = new HistoryRunner(new History(null), true);

    /** Reads the games while the player is busy with the first screen, so that they are at hand when wanted. */
    void readAhead() {
        if (!scripted) {
            history.readInBackground();
        }
    }

    Optional<Message> perform(Effect.OnHistory effect, Progress progress) {
        if (effect instanceof Effect.ListGames list) {
            return Optional.of(new Message.Done(list.then().apply(history.games(progress::reached))));
        } else if (effect instanceof Effect.ReadGame read) {
            return Optional.of(read(read));
        } else if (effect instanceof Effect.DeleteGame delete) {
            return Optional.of(
                    history.delete(delete.file())
                            ? new Message.Done(delete.then().apply(history.games(progress::reached)))
                            : new Message.Tell(new Notice.NotDeleted(delete.file())));
        }
        return scripted ? Optional.empty() : Optional.of(lookUp((Effect.LookUpAllTime) effect));
    }

    private Message lookUp(Effect.LookUpAllTime effect) {
        CompletableFuture<Optional<AllTime>> allTime =
                CompletableFuture.supplyAsync(() -> history.allTimeAfter(effect.record()));
        return new Message.Done(effect.then().apply(allTime::join));
    }

    private static Message read(Effect.ReadGame effect) {
        try {
            return new Message.Done(effect.then().apply(RecordReader.read(effect.file())));
        } catch (UnreadableFile e) {
            return new Message.Tell(new Notice.Unreadable(effect.file(), e.line(), e.fault()));
        }
    }
}
