package battleship.loop;

import battleship.game.PastGame;
import battleship.game.Seed;
import battleship.game.Side;
import battleship.habit.Habits;
import battleship.habit.Lesson;
import battleship.record.Competitor;
import battleship.record.GameLibrary;
import battleship.record.GameRecord;
import battleship.record.SavedGame;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What the rival knows of its opponent's habits. It learns from saved games or, in a script, from this run's games. */
final class RivalMemory {
    private static final Side PLAYER = Side.ONE;

    /** Only the latest files are searched, because going through thousands would hold up the first move. */
    private static final int FILES_SEARCHED = 500;

    private record Recalled(Seed seed, @Nullable Instant date, Competitor player) {}

    private final GameLibrary library;
    private final boolean scripted;
    private final Map<Competitor, List<PastGame>> ofThisRun = new HashMap<>();
    private @Nullable Recalled recalled;
    private boolean wasOver;
    private CompletableFuture<Habits> habits = new CompletableFuture<>();

    RivalMemory(GameLibrary library, boolean scripted) {
        this.library = library;
        this.scripted = scripted;
    }

    /** The player's habits as they were known when that game began. Other computer levels get none. */
    Habits before(GameRecord record) {
        return record.isAgainstRival() ? recall(record).join() : Habits.UNKNOWN;
    }

    /** Studies the games on another thread, so that the habits are ready by the time the player has placed a fleet. */
    private CompletableFuture<Habits> recall(GameRecord record) {
        Competitor player = Competitor.of(record.players(), PLAYER);
        Recalled wanted = new Recalled(record.seed(), record.date(), player);
        if (!wanted.equals(recalled)) {
            recalled = wanted;
            List<PastGame> played = List.copyOf(ofThisRun.getOrDefault(player, List.of()));
            Instant begun = Objects.requireNonNullElse(record.date(), Instant.MAX);
            habits = CompletableFuture.supplyAsync(() -> new Habits(
                    scripted
                            ? played
                            : player.pastGames(
                                    library.latestOf(player, begun, Habits.GAMES_REMEMBERED, FILES_SEARCHED))));
        }
        return habits;
    }

    /** Called at every save. It starts studying the opponent early, and collects a script's finished games. */
    @SuppressWarnings("FutureReturnValueIgnored") // It is awaited when the rival first moves.
    void observe(GameRecord record) {
        if (record.isAgainstRival()) {
            recall(record);
        }
        // A finished game is saved a second time with what the rival knew, and must not count twice.
        boolean justEnded = record.game().isOver() && !wasOver;
        wasOver = record.game().isOver();
        if (scripted && justEnded && SavedGame.unfiled(record).counts()) {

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
