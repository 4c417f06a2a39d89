package battleship.loop;

import battleship.game.PastGame;
import battleship.game.Seed;
import battleship.game.Side;
import battleship.habit.Habits;
import battleship.habit.Lesson;
import battleship.record.GameRecord;
import battleship.record.library.Competitor;
import battleship.record.library.RecordFolder;
import battleship.record.library.SavedGame;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the rival knows of its opponent: their finished games in the folder or, for a script, those of this run. */
final class RivalMemory {
    private static final Side PLAYER = Side.ONE;

    private record Recalled(Seed seed, @Nullable Instant date, Competitor player) {}

    private final RecordFolder folder;
    private final boolean scripted;
    private final Map<Competitor, List<PastGame>> ofThisRun = new HashMap<>();
    private @Nullable Recalled recalled;
    private Habits habits = Habits.UNKNOWN;

    RivalMemory(RecordFolder folder, boolean scripted) {
        this.folder = folder;
        this.scripted = scripted;
    }

    /** As they stood when that game began. No other level is told any. */
    Habits before(GameRecord record) {
        if (!record.isAgainstRival()) {
            return Habits.UNKNOWN;
        }
        Competitor player = Competitor.of(record.players(), PLAYER);
        Recalled wanted = new Recalled(record.seed(), record.date(), player);
        if (!wanted.equals(recalled)) {
            recalled = wanted;
            habits = new Habits(
                    scripted
                            ? ofThisRun.getOrDefault(player, List.of())
                            : player.pastGames(folder.latestOf(
                                    player,
                                    Objects.requireNonNullElse(record.date(), Instant.MAX),
                                    Habits.GAMES_REMEMBERED)));
        }
        return habits;
    }

    /** Takes each state of each game. */
    void observe(GameRecord record) {
        if (scripted && record.game().isOver() && SavedGame.unfiled(record).counts()) {
            // This game must not be among those that were known before it.
            before(record);
            for (Side side : Side.values()) {
                List<PastGame> games =
                        ofThisRun.computeIfAbsent(Competitor.of(record.players(), side), player -> new ArrayList<>());
                Habits.keep(games, PastGame.of(record.game(), side));
            }
        }
    }

    Lesson remarkOn(GameRecord finished) {
        return before(finished).learnFrom(PastGame.of(finished.game(), PLAYER));
    }
}
