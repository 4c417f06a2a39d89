package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Fleet;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Ocean;
import battleship.game.Player;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.game.Shot;
import battleship.game.Side;
import battleship.game.Turns;
import battleship.layout.RandomFleets;
import battleship.record.Autosave;
import battleship.record.format.RecordWriter;
import battleship.record.format.UnreadableFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SecrecyTest {
    private static final Rules RULES = Games.rules(6, 5, ShipType.CRUISER, ShipType.DESTROYER, ShipType.TORPEDO_BOAT);
    private static final int TYPED_SHOTS = 5;

    @TempDir
    Path folder;

    @Test
    void fleetsOfTwoHumansAreShownOnlyOnSecretPagesBehindAGuard() {
        Typist players = Typist.placing(Typist.english(Typist.SMALL));
        assertThat(players.isSecret()).isTrue();
        assertThat(players.keepRandomFleet().scene().question().isCurtain()).isTrue();
        assertThat(players.pressEnter().keepRandomFleet().type("a1", "menu").openFleets())
                .isEmpty();
        assertThat(players.scene().question().isDialog()).isTrue();
        assertThat(players.scene().question().isCurtain()).isFalse();
        assertThat(players.isSecret()).isFalse();

        assertThat(players.type("1").scene().question().isCurtain()).isTrue();
        assertThat(players.showsAnOcean()).isFalse();
        assertThat(players.pressEnter().openFleets()).containsExactly(Side.TWO);
        assertThat(players.isSecret()).isTrue();
        assertThat(players.pressEnter().openFleets()).isEmpty();
        assertThat(players.scene().question().isDialog()).isFalse();
    }

    @ParameterizedTest
    @EnumSource(Turns.class)
    void otherHiddenFleetsGiveTwoHumansTheSameScenes(Turns turns) throws Exception {
        RandomGenerator random = new SplittableRandom(turns.ordinal());
        Game game = randomBattle(turns, random);
        Typist players = open(game, Player.human(""));
        List<Object> scenes = scenesOf(players);

        Game twin = game;
        for (Side side : Side.values()) {
            twin = twin.withFleet(side, lookalike(game.fleet(side), players, side, random));
        }
        assertThat(scenesOf(open(twin, Player.human("")))).isEqualTo(scenes);
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void anotherHiddenFleetOfTheComputerGivesTheSameScenes(Level level) throws Exception {
        RandomGenerator random = new SplittableRandom(level.ordinal());
        Game game = randomBattle(Turns.ALTERNATE, random);
        Typist player = open(game, Player.computer(level));
        List<Object> scenes = scenesOf(player);

        Game twin = game.withFleet(Side.TWO, lookalike(game.fleet(Side.TWO), player, Side.TWO, random));
        assertThat(scenesOf(open(twin, Player.computer(level)))).isEqualTo(scenes);
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void computerFiresTheSameShotsAtFleetsThatAnswerAlike(Level level) throws Exception {
        RandomGenerator random = new SplittableRandom(level.ordinal());
        for (Turns turns : Turns.values()) {
            Game game = randomBattle(turns, random);
            Typist player = fire(open(game, Player.computer(level)));
            assertThat(player.boards().get(Side.ONE).known().shots()).isNotEmpty();

            Game twin = game.withFleet(Side.ONE, lookalike(game.fleet(Side.ONE), player, Side.ONE, random));
            assertThat(fire(open(twin, Player.computer(level))).boards().log())
                    .isEqualTo(player.boards().log());
        }
    }

    private static Game randomBattle(Turns turns, RandomGenerator random) {
        Rules rules = RULES.with(turns);
        return Game.start(rules, Side.TWO)
                .withFleet(Side.ONE, RandomFleets.random(rules, random))
                .withFleet(Side.TWO, RandomFleets.random(rules, random));
    }

    private Typist open(Game game, Player opponent) throws IOException, UnreadableFile {
        Path file = Files.writeString(folder.resolve("game.txt"), RecordWriter.write(Typist.record(game, opponent)));
        return Typist.resuming(file, Autosave.off());
    }

    private static Typist fire(Typist player) {
        for (int i = 0; i < TYPED_SHOTS; i++) {
            player.fireAtNextCell();
        }
        return player;
    }

    /** A few shots, with every question that a curious player may ask between them. */
    private static List<Object> scenesOf(Typist players) {
        List<Object> scenes = new ArrayList<>();
        for (int i = 0; i < TYPED_SHOTS; i++) {
            for (String line : List.of("hint", "heat", "look 3", "menu", "2", "", "heat")) {
                scenes.addAll(List.of(players.type(line).state(), players.told()));
            }
            players.fireAtNextCell();
            scenes.addAll(List.of(players.state(), players.told()));
        }
        return scenes;
    }

    /** Another fleet that would have answered every shot at the owner's ocean in the same way. */
    private static Fleet lookalike(Fleet fleet, Typist players, Side owner, RandomGenerator random) {
        List<Shot> shots = players.boards().get(owner).known().shots();
        return Stream.generate(() -> RandomFleets.random(fleet.rules(), random))
                .limit(100_000)
                .filter(other -> !other.equals(fleet) && answers(other, shots))
                .findFirst()
                .orElseThrow();
    }

    private static boolean answers(Fleet fleet, List<Shot> shots) {
        Ocean ocean = Ocean.of(fleet);
        for (Shot shot : shots) {
            ocean = ocean.fire(List.of(shot.cell()));
        }
        return ocean.view().shots().equals(shots);
    }
}
