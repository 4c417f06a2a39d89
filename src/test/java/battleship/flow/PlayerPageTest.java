package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.computer.Strategy;
import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Move;
import battleship.game.Pair;
import battleship.game.PastGame;
import battleship.game.Player;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Size;
import battleship.habit.Hider;
import battleship.layout.RandomFleets;
import battleship.record.Competitor;
import battleship.review.Profile;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayerPageTest {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();

    @TempDir
    private Path path;

    /** Ann keeps to the rim and fires as hard does; Bob has no habit, and fires at random. */
    private Typist atTheRecords(int games) {
        RandomGenerator random = new SplittableRandom(4);
        GamesFolder folder = new GamesFolder(path);
        Strategy hard = Strategy.of(Level.HARD);
        for (PastGame ann : Hider.RIM.games(games, CLASSIC, random)) {
            Game game = Game.start(CLASSIC, Side.ONE)
                    .withFleet(Side.ONE, ann.fleet())
                    .withFleet(Side.TWO, RandomFleets.random(CLASSIC, random));
            while (!game.isOver()) {
                game = game.play(
                        game.turn() == Side.TWO
                                ? Games.randomVolley(game, random)
                                : new Move.Fire(Side.ONE, hard.aim(game.target(Side.ONE), 1, random)));
            }
            folder.finished(game, "Ann", "Bob");
        }
        return new Typist(folder.welcome(Settings.defaults(Language.EN)), folder.runner()).type("records");
    }

    private Profile profile(String name) {
        Competitor player = Competitor.of(new Pair<>(Player.human(name), Player.human("")), Side.ONE);
        return new GamesFolder(path).runner().profileOf(player);
    }

    @Test
    void eachOfTwoFriendsHasTheirOwnSkillAndHabits() {
        Typist typist = atTheRecords(3).type("1");

        assertThat(profile("Ann").results()).hasSize(3).allMatch(result -> result.won() && result.skill() > 85);
        assertThat(typist.spoken()).contains("Always places ships along the edge (15 of 15 studied).");

        assertThat(typist.type("next").spoken()).contains("Bob").doesNotContain("along the edge");

        assertThat(profile("Bob").results()).hasSize(3).allMatch(result -> !result.won() && result.skill() < 30);
        assertThat(profile("Bob").hiding()).isEmpty();
    }

    @Test
    void theMapCountsTheFleetsOnTheLatestOcean() {
        Rules small = Games.rules(4, 3, ShipType.TORPEDO_BOAT);
        GamesFolder folder = new GamesFolder(path);
        folder.finished(
                Games.battle(small.with(new Size(5, 5)), "a3 right", "a1 right").play(new Move.Resign(Side.TWO)),
                "Ann",
                "Bob");
        for (String ship : List.of("a1 right", "a1 right", "a1 right", "b1 down")) {
            folder.finished(Games.battle(small, ship, "c3 right").play(new Move.Resign(Side.TWO)), "Ann", "Bob");
        }
        Typist typist =
                new Typist(folder.welcome(Settings.defaults(Language.EN)), folder.runner()).type("records", "1");

        assertThat(typist.shown()).containsSubsequence("Where their ships were, in 4 games", "1 75 100", "2", "25");
        assertThat(typist.spoken())
                .contains("Most used cells: b1 100%, a1 75%", "b2 25%.")
                .doesNotContain("afloat");
    }

    @Test
    void enterLeadsBackToTheRecordsAndThenAway() {
        Typist typist = atTheRecords(1).type("2", "");

        assertThat(typist.question()).isEqualTo("ask.RECORDS");
        typist.type("3").assertTold("outOfRange", 1, 2);
        assertThat(typist.type("").question()).isEqualTo("ask.WELCOME");
    }
}
