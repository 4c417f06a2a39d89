package battleship.flow;

import battleship.flow.scene.Message;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.flow.setup.FleetPlacement;
import battleship.game.BestOf;
import battleship.game.Game;
import battleship.game.Match;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.game.Side;
import battleship.game.Starter;
import battleship.record.GameRecord;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What lasts from one game to the next in one run of the program.
 *
 * @param remote the side whose human plays at another terminal, if one does
 */
public record Session(
        Settings settings,
        GameSeeds seeds,

        @Nullable Side remote,
        @Nullable UnfinishedGame unfinished,
        RunningScore score) {
    public static final Side HOST = Side.ONE;
    public static final Side GUEST = Side.TWO;

    public static Session begin(Settings settings, GameSeeds seeds, @Nullable UnfinishedGame unfinished) {
        return new Session(settings, seeds, null, unfinished, RunningScore.NONE);
    }

    public Rules rules() {
        return settings.rules();
    }

    /** How many games have been started or resumed. */
    public int games() {
        return seeds.games();
    }

    public Session with(Settings other) {
        return new Session(other, seeds, remote, unfinished, score);
    }

    /** A deleted game is no longer offered. */
    public Session withoutOfferOf(Path deleted) {
        return unfinished != null && unfinished.file().equals(deleted)
                ? new Session(settings, seeds, remote, null, score)
                : this;
    }

    /** A guest without a name is not the one who sat at this keyboard, so the score starts again. */
    public Session hosting() {
        return new Session(settings, seeds, GUEST, null, RunningScore.NONE);
    }

    public boolean isGuest() {
        return remote == HOST;
    }

    /** The session of a guest who is invited to the host's game. It holds nothing of the host's but names and rules. */
    public static Session ofGuest(Language language, Session host, Pair<Player> players) {
        Settings settings = Settings.defaults(language)
                .offering(Setting.NAMES, Pair.of(side -> players.get(side).name()));
        return new Session(
                withRulesOf(host, settings), new GameSeeds(new Seed(0), false, 0), HOST, null, RunningScore.NONE);
    }

    /** This guest's session, once in the host's present game. */
    public Session following(CurrentGame hosted) {
        Session host = hosted.session();
        return new Session(withRulesOf(host, settings), host.seeds, remote, null, host.score)
                .withHostNamed(hosted.record().players().get(HOST).name());
    }

    /** Only the host's own session remembers the name. */
    public Session withHostNamed(String name) {
        return with(
                isGuest()
                        ? settings.offering(
                                Setting.NAMES, settings.get(Setting.NAMES).with(HOST, name))
                        : settings.withName(HOST, name));
    }

    private static Settings withRulesOf(Session host, Settings own) {
        return own.offering(Setting.RULES, host.settings.get(Setting.RULES))
                .offering(host.rules())
                .offering(Setting.MATCH, host.settings.get(Setting.MATCH))
                .offering(Setting.STARTER, host.settings.get(Setting.STARTER));
    }

    public Session counting(GameRecord finished) {
        return new Session(settings, seeds, remote, unfinished, score.after(finished));
    }

    /** Starts the next game under the present settings. From an ending, that is a rematch or the match's next game. */
    public Step newGame(Phase from) {
        CurrentGame last = from.playing();
        if (last != null && last.record().awaitsNextGame()) {
            return Step.to(from)
                    .doing(services -> services.startNextGame(
                            last.record(), now -> nextGameOfMatch(now, last.record()), this::resume));
        }
        return Step.to(from).doing(services -> start(services, last == null ? null : last.game()));
    }

    /** Starts a single game or a new match. The game that has just finished, if any, may decide who fires first. */
    public Step start(Services services, @Nullable Game finished) {
        BestOf length = settings.get(Setting.MATCH);
        Starter starter = settings.get(Setting.STARTER);
        Match match = length == BestOf.OFF ? Match.NONE : Match.start(services.newMatchId(), length, starter);
        Seed seed = seeds.next();
        Side first = finished == null || match.isOn() ? starter.choose(seed) : starter.chooseAfter(finished, seed);
        return open(services.startGame(), seed, first, match);
    }

    private Step nextGameOfMatch(Instant now, GameRecord last) {
        Seed seed = last.seed().nextInMatch();
        return open(now, seed, last.match().starter().chooseAfter(last.game(), seed), last.matchAfter());
    }

    private Step open(Instant now, Seed seed, Side first, Match match) {
        GameRecord record = new GameRecord(
                Game.start(rules(), first),
                settings.players(),
                seed,
                settings.aidsInForce(),
                now,
                new Pair<>(0, 0),
                match,
                List.of());
        CurrentGame current =
                new CurrentGame(new Session(settings, seeds.afterNewGame(), remote, null, score), record, List.of());
        return FleetPlacement.open(current, current.ownSides().get(0));
    }

    public Step resume(GameRecord record) {
        Step step = asCurrent(record).proceed();
        return record.game().isOver() ? step : step.after(Message.RESUMED);
    }

    /** A saved game as the next one of this session. */
    public CurrentGame asCurrent(GameRecord record) {
        return new CurrentGame(
                new Session(settings.forRematchOf(record), seeds.afterResuming(record.seed()), remote, null, score),
                record,
                List.of());
    }
}
