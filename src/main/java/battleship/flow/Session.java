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
import battleship.record.HeadToHead;
import battleship.record.SavedGame;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What lasts from one game to the next in one run of the program. It also starts and resumes games.
 *
 * @param remote the side that is played at another terminal, or null if the game is not hosted
 * @param unfinished the saved game that the welcome screen offers to resume, if any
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

    /** This session as a host's. The score starts again, because the guest is a new opponent. */
    public Session hosting() {
        return new Session(settings, seeds, GUEST, null, RunningScore.NONE);
    }

    public boolean isGuest() {
        return remote == HOST;
    }

    /** The session of a newly invited guest. It copies only the names and the rules from the host. */
    public static Session ofGuest(Language language, Session host, Pair<Player> players) {
        Settings settings = Settings.defaults(language)
                .offering(Setting.NAMES, Pair.of(side -> players.get(side).name()));
        return new Session(
                withRulesOf(host, settings), new GameSeeds(new Seed(0), false, 0), HOST, null, RunningScore.NONE);
    }

    /** This guest's session after joining the host's current game. */
    public Session following(CurrentGame hosted) {
        Session host = hosted.session();
        return new Session(withRulesOf(host, settings), host.seeds, remote, null, host.score)
                .withHostNamed(hosted.record().players().get(HOST).name());
    }

    /** The host's session remembers the name for the next launch, while a guest's session only shows it. */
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

    /** Starts a game with the current settings. After an ending, that is a rematch or the match's next game. */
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
        return record.game().isOver() ? step : step.tellingFirst(Message.RESUMED);
    }

    /** Makes a saved game this session's current game, and adopts its rules and players. */
    public CurrentGame asCurrent(GameRecord record) {
        return new CurrentGame(
                new Session(settings.forRematchOf(record), seeds.afterResuming(record.seed()), remote, null, score),
                record,
                List.of());
    }

    /**
     * The score between the two players who finished the latest game, over their games in this run.
     *
     * @param games a set, so that reopening a finished game does not count it twice
     * @param latest the score of those games, kept because every scene shows it
     */
    public record RunningScore(
            Set<SavedGame> games, @Nullable HeadToHead latest) {
        static final RunningScore NONE = new RunningScore(Set.of(), null);

        /** The wins of each player. Both are 0 for any other pair of players. */
        public Pair<Integer> between(Pair<Player> players) {
            return (latest != null && latest.players().equals(players) ? latest : HeadToHead.between(players, games))
                    .wins();
        }

        RunningScore after(GameRecord finished) {
            Stream<SavedGame> earlier = games.stream().filter(game -> game.isBetween(finished.players()));
            Set<SavedGame> all = Stream.concat(earlier, Stream.of(SavedGame.unfiled(finished)))
                    .collect(Collectors.toUnmodifiableSet());
            return new RunningScore(all, HeadToHead.between(finished.players(), all));
        }
    }
}
