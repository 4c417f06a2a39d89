package battleship.flow;

import battleship.flow.scene.UnfinishedGame;
import battleship.flow.settings.Settings;
import battleship.game.Game;
import battleship.game.Pair;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.game.Side;
import battleship.record.GameRecord;
import java.time.Clock;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What lasts from one game to the next in one run of the program.
 *
 * @param games how many games have been started
 */
public record Series(
        Settings settings,
        Seed seed,
        Clock clock,
        Progress progress,
        @Nullable UnfinishedGame unfinished,
        int games,
        Pair<Integer> score) {
    public static Series begin(
            Settings settings, Seed seed, Clock clock, Progress progress, @Nullable UnfinishedGame unfinished) {
        return new Series(settings, seed, clock, progress, unfinished, 0, new Pair<>(0, 0));
    }

    Rules rules() {
        return settings.rules();
    }

    /** Games won against one opponent do not count against another. */
    Series with(Settings other) {
        Pair<Integer> kept = other.opponent() == settings.opponent() ? score : new Pair<>(0, 0);
        return new Series(other, seed, clock, progress, unfinished, games, kept);
    }

    Series with(Rules rules) {
        return with(settings.with(rules));
    }

    Series wonBy(Side side) {
        return new Series(settings, seed, clock, progress, unfinished, games, score.with(side, score.get(side) + 1));
    }

    Match newMatch() {
        Seed gameSeed = games == 0 ? seed : seed.ofGame(games);
        Game game = Game.start(rules(), settings.starter().choose(gameSeed));
        Instant now = Instant.ofEpochSecond(clock.instant().getEpochSecond());
        GameRecord record =
                new GameRecord(game, settings.players(), gameSeed, settings.aidsInForce(), now, new Pair<>(0, 0));
        return new Match(new Series(settings, seed, clock, progress, null, games + 1, score), record);
    }

    Match resumedMatch(GameRecord record) {
        return new Match(
                new Series(settings.of(record), record.seed(), clock, progress, null, games + 1, score), record);
    }
}
