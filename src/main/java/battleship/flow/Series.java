package battleship.flow;

import battleship.flow.phase.Step;
import battleship.flow.phase.placing.FleetPlacement;
import battleship.flow.scene.Notice;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Game;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.game.Side;
import battleship.record.GameRecord;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What lasts from one game to the next in one run of the program.
 *
 * @param remote the side whose human plays at another terminal, if one does
 * @param games how many games have been started
 */
public record Series(
        Settings settings,
        Seed seed,
        Clock clock,
        @Nullable Side remote,
        @Nullable UnfinishedGame unfinished,
        int games,
        Pair<Integer> score) {
    public static final Side HOST = Side.ONE;
    public static final Side GUEST = Side.TWO;

    private static final Pair<Integer> NONE_YET = new Pair<>(0, 0);

    public static Series begin(Settings settings, Seed seed, Clock clock, @Nullable UnfinishedGame unfinished) {
        return new Series(settings, seed, clock, null, unfinished, 0, NONE_YET);
    }

    public Rules rules() {
        return settings.rules();
    }

    /** Games won against one opponent do not count against another. */
    public Series with(Settings other) {
        boolean sameOpponent = other.get(Setting.OPPONENT) == settings.get(Setting.OPPONENT);
        return new Series(other, seed, clock, remote, unfinished, games, sameOpponent ? score : NONE_YET);
    }

    /** A deleted game is no longer offered. */
    public Series withoutOfferOf(Path deleted) {
        return unfinished != null && unfinished.file().equals(deleted)
                ? new Series(settings, seed, clock, remote, null, games, score)
                : this;
    }

    public Series hosting() {
        return new Series(settings, seed, clock, GUEST, null, games, score);
    }

    public boolean isGuest() {
        return remote == HOST;
    }

    /** The series of a guest who is invited to the host's game. It holds nothing of the host's but names and rules. */
    public static Series ofGuest(Language language, Series host, Pair<Player> players) {
        Settings settings = Settings.defaults(language)
                .offering(Setting.NAMES, Pair.of(side -> players.get(side).name()));
        return new Series(withRulesOf(host, settings), new Seed(0), host.clock, HOST, null, 0, NONE_YET);
    }

    /** This guest's series, once in the host's present game. */
    public Series following(Match hosted) {
        Series host = hosted.series();
        return new Series(withRulesOf(host, settings), seed, clock, remote, null, host.games, host.score);
    }

    private static Settings withRulesOf(Series host, Settings own) {
        return own.offering(Setting.RULES, host.settings.get(Setting.RULES))
                .offering(host.rules())
                .offering(Setting.STARTER, host.settings.get(Setting.STARTER));
    }

    public Series wonBy(Side side) {
        return new Series(settings, seed, clock, remote, unfinished, games, score.with(side, score.get(side) + 1));
    }

    /** Starts the next game under the present settings. */
    public Step newGame() {
        Seed gameSeed = games == 0 ? seed : seed.ofGame(games);
        Game game = Game.start(rules(), settings.get(Setting.STARTER).choose(gameSeed));
        Instant now = Instant.ofEpochSecond(clock.instant().getEpochSecond());
        GameRecord record = new GameRecord(game, settings.players(), gameSeed, settings.aidsInForce(), now, NONE_YET);
        Match match = new Match(new Series(settings, seed, clock, remote, null, games + 1, score), record, List.of());
        return FleetPlacement.open(match, match.ownSides().get(0)).doing(new Effect.StartGame());
    }

    public Step resume(GameRecord record) {
        Step step = matchOf(record).proceed();
        return record.game().isOver() ? step : step.after(Notice.News.RESUMED);
    }

    /** A saved game as the next one of this series. */
    public Match matchOf(GameRecord record) {
        return new Match(
                new Series(settings.forRematchOf(record), record.seed(), clock, remote, null, games + 1, score),
                record,
                List.of());
    }
}
