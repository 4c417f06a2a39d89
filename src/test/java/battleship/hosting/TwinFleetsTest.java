package battleship.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Dialogue;
import battleship.flow.Typist;
import battleship.flow.scene.Scene;
import battleship.flow.settings.DisplayMode;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.flow.settings.Toggle;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Hits;
import battleship.game.Level;
import battleship.game.Ocean;
import battleship.game.Opponent;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Shots;
import battleship.game.Side;
import battleship.game.Sonar;
import battleship.game.Spacing;
import battleship.game.Turns;
import battleship.game.Volley;
import battleship.layout.RandomFleets;
import battleship.loop.Driver;
import battleship.loop.EffectRunner;
import battleship.loop.FrontEnd;
import battleship.loop.ScriptedEvents;
import battleship.plain.LineMode;
import battleship.plain.StreamDevice;
import battleship.record.Autosave;
import battleship.record.GameRecord;
import battleship.screen.FullScreen;
import battleship.terminal.RemoteDisplay;
import battleship.theme.Style;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Two hidden fleets that answer the shots alike give the same output, byte for byte, to whoever may not see them. */
class TwinFleetsTest {
    private static final Rules OCEAN = Games.rules(9, 7, ShipType.CRUISER, ShipType.DESTROYER, ShipType.TORPEDO_BOAT);
    private static final Style STYLE = new Style(Style.Colours.RICH, Style.Glyphs.PICTURES);
    private static final Settings STILL = Settings.defaults(Language.EN).with(Setting.ANIMATION, Toggle.OFF);
    private static final int SHOTS = 4;

    static List<Rules> everyCombination() {
        List<Rules> all = List.of(OCEAN);
        for (List<? extends Rule.Value> values : List.<List<? extends Rule.Value>>of(
                List.of(Spacing.values()),
                List.of(Turns.ALTERNATE, Turns.AGAIN, Turns.SALVO, Shots.TWO),
                List.of(Hits.values()),
                List.of(Sonar.values()))) {
            all = all.stream()
                    .flatMap(rules -> values.stream().map(rules::with))
                    .toList();
        }
        return all;
    }

    /** The combinations take turns at the opponents. {@code -Dtwins.all=true} gives each one all of them. */
    @ParameterizedTest
    @MethodSource("everyCombination")
    void twinFleetsGiveTheSameOutput(Rules rules) {
        int number = everyCombination().indexOf(rules);
        List<Opponent> all = Opponent.all();
        for (Opponent opponent : Boolean.getBoolean("twins.all") ? all : List.of(all.get(number % all.size()))) {
            Side hidden = opponent == Opponent.GUEST ? Side.ONE : Side.TWO;
            Pair<List<String>> outputs = outputsOfTwins(rules, opponent, hidden, new Random(number));
            assertThat(outputs.two()).as(opponent.keyword()).isEqualTo(outputs.one());
        }
    }

    @Test
    void twinsOfTheReadersOwnFleetDifferInEveryMode() {
        Pair<List<String>> outputs = outputsOfTwins(OCEAN, Opponent.GUEST, Side.TWO, new Random(1));
        assertThat(outputs.two()).hasSize(3).doesNotContainAnyElementsOf(outputs.one());
    }

    private static Pair<List<String>> outputsOfTwins(Rules rules, Opponent opponent, Side owner, Random random) {
        Game game = Game.start(rules, Side.ONE)
                .withFleet(Side.ONE, RandomFleets.random(rules, random))
                .withFleet(Side.TWO, RandomFleets.random(rules, random));
        List<Coordinate> cells = new ArrayList<>(rules.size().cells());
        Collections.shuffle(cells, random);
        // The first shot hits, so that no game is all misses.
        Collections.swap(
                cells, 0, cells.indexOf(game.fleet(owner).ships().get(0).origin()));

        TypedSide reader = play(game, opponent, cells);
        List<Volley> volleys = reader.boards().log().stream()
                .filter(volley -> volley.shooter() != owner)
                .toList();
        Fleet twin = twin(game.fleet(owner), volleys, random);

        assertThat(volleys).isNotEmpty();
        assertThat(twin.ships()).isNotEqualTo(game.fleet(owner).ships());
        return new Pair<>(outputs(reader), outputs(play(game.withFleet(owner, twin), opponent, cells)));
    }

    /** Returns the guest, or else the one terminal, after a few shots and all that a curious player may ask. */
    private static TypedSide play(Game game, Opponent opponent, List<Coordinate> cells) {
        Player second = opponent instanceof Level level ? Player.computer(level) : Player.human("");
        GameRecord record = new GameRecord(
                game, new Pair<>(Player.human(""), second), new Seed(1), Set.of(), null, new Pair<>(0, 0));

        Pair<TypedSide> sides;
        if (opponent == Opponent.GUEST) {
            TwoSides hosted = new TwoSides(Dialogue.resume(TwoSides.session(STILL), record), Autosave.off());
            sides = new Pair<>(hosted.host, hosted.connect().agree());
        } else {
            TypedSide only = new TypedSide(new Driver.Local(
                    Dialogue.resume(Typist.series(STILL, 1), record), new EffectRunner(Autosave.off())));
            sides = new Pair<>(only, only);
        }
        int[] fired = new int[2];
        while (fired[0] + fired[1] < SHOTS
                || sides.two().boards().log().stream().noneMatch(volley -> volley.shooter() == Side.TWO)) {
            Side shooter = sides.one().boards().focus().other();
            sides.get(shooter).type(cells.get(fired[shooter.ordinal()]++).toString());
        }
        return sides.two().type("heat", "hint", "look", "look 3", "status", "menu", "2", "");
    }

    /** Moves one ship at a time, keeping each move that changes no announcement. */
    private static Fleet twin(Fleet fleet, List<Volley> volleys, Random random) {
        Fleet twin = fleet;
        for (int tries = 0; tries < 15 || (twin.ships().equals(fleet.ships()) && tries < 5000); tries++) {
            List<Ship> ships = new ArrayList<>(twin.ships());
            int moved = random.nextInt(ships.size());
            ships.set(moved, RandomFleets.random(fleet.rules(), random).ships().get(moved));
            Fleet other = Fleet.empty(fleet.rules());
            for (Ship ship : ships) {
                other = other.refusal(ship).isEmpty() ? other.with(ship) : other;
            }
            twin = other.isComplete() && answers(other, volleys) ? other : twin;
        }
        return twin;
    }

    private static boolean answers(Fleet fleet, List<Volley> volleys) {
        Ocean ocean = Ocean.of(fleet);
        for (Volley volley : volleys) {
            ocean = ocean.fire(volley.cells());
        }
        return ocean.view()
                .shots()
                .equals(volleys.stream()
                        .flatMap(volley -> volley.shots().stream())
                        .toList());
    }

    private static List<String> outputs(TypedSide reader) {
        List<String> outputs = new ArrayList<>();
        for (DisplayMode mode : DisplayMode.values()) {
            StringWriter out = new StringWriter();
            FrontEnd frontEnd = mode == DisplayMode.FULL_SCREEN
                    ? new FullScreen(new RemoteDisplay("xterm", out, 80, 24), new ScriptedEvents(), STYLE, true)
                    : new LineMode(
                            new StreamDevice(new StringReader(""), new PrintWriter(out), false),
                            new ScriptedEvents(),
                            STYLE,
                            mode);
            for (Scene scene : reader.scenes()) {
                frontEnd.show(scene);
                frontEnd.await();
            }
            outputs.add(out.toString());
        }
        return outputs;
    }
}
