package battleship.record;

import static battleship.game.Games.battle;
import static battleship.game.Games.fire;
import static battleship.game.Games.pick;
import static battleship.game.Games.rules;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Aid;
import battleship.game.Game;
import battleship.game.Level;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.RandomGames;
import battleship.game.Seed;
import battleship.game.ShipType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Records for tests: the fixtures, small ones and random ones. */
public final class Records {
    public static final Instant CHRISTMAS = Instant.parse("2026-12-25T06:05:03Z");

    private static final String[] NAMES = {
        "", "Red", "Blue team", "#", "#1", "C# # \\# \\\\#", "船長 🚢", "fire 1 a1 sunk"
    };

    private Records() {}

    public static String fixture(String name) {
        try (InputStream bytes = Records.class.getResourceAsStream("/records/" + name)) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Each side has one boat, at a1 and b1. */
    public static GameRecord duel(String... shots) {
        Game game = fire(battle(rules(3, 3, ShipType.TORPEDO_BOAT), "a1 right", "a1 right"), shots);
        Pair<Player> players = new Pair<>(Player.human("Red"), Player.human("Blue"));
        return new GameRecord(game, players, new Seed(1), Set.of(), CHRISTMAS, new Pair<>(0, 0));
    }

    public static GameRecord wonDuel() {
        return duel("a1", "c3", "b1");
    }

    /** The record of one random game after each of its moves. */
    public static List<GameRecord> history(RandomGenerator random, int maxSide) {
        Level level = random.nextBoolean() ? pick(Level.values(), random) : null;
        Pair<Player> players = new Pair<>(
                Player.human(pick(NAMES, random)),
                level == null ? Player.human(pick(NAMES, random)) : new Player.Computer(level, pick(NAMES, random)));
        Seed seed = new Seed(random.nextLong());
        Set<Aid> aids = level != null && random.nextBoolean() ? Set.of(pick(Aid.values(), random)) : Set.of();
        Instant date = random.nextBoolean() ? Instant.ofEpochSecond(random.nextLong(1L << 32)) : null;
        Pair<Integer> hints = new Pair<>(random.nextInt(2), random.nextInt(2));
        return RandomGames.history(random, maxSide).stream()
                .map(game -> new GameRecord(game, players, seed, aids, date, hints))
                .toList();
    }

    public static void assertSameRecord(GameRecord actual, GameRecord expected) {
        assertThat(actual.with(expected.game())).isEqualTo(expected);
        assertThat(contents(actual.game())).isEqualTo(contents(expected.game()));
    }

    public static List<String> namesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }

    private static List<Object> contents(Game game) {
        return List.of(game.first(), Pair.of(game::fleet), game.volleys(), game.resigned());
    }
}
