package battleship.tools;

import battleship.computer.Strategy;
import battleship.game.Game;
import battleship.game.Level;
import battleship.game.Move;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Preset;
import battleship.game.Seed;
import battleship.game.Side;
import battleship.record.GameRecord;
import battleship.record.format.RecordWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Set;
import java.util.SplittableRandom;

/** A data folder of classic games, in which the easy level plays both sides. */
final class Archive {
    private static final int SHOTS_BEFORE_LEAVING = 30;

    private Archive() {}

    static Path fill(Path dataFolder, int finished, int unfinished) throws IOException {
        Path games = Files.createDirectories(dataFolder.resolve("battleship"));
        Pair<Player> players = new Pair<>(Player.human(""), Player.computer(Level.EASY));
        for (int number = 0; number < finished + unfinished; number++) {
            Game game =
                    play(new SplittableRandom(number), number < finished ? Integer.MAX_VALUE : SHOTS_BEFORE_LEAVING);
            Instant date = Instant.EPOCH.plusSeconds(3600L * number);
            GameRecord record = new GameRecord(game, players, new Seed(number), Set.of(), date, new Pair<>(0, 0));
            Files.writeString(games.resolve(number + ".txt"), RecordWriter.write(record));
        }
        return dataFolder;
    }

    private static Game play(SplittableRandom random, int shots) {
        Strategy easy = Strategy.of(Level.EASY);
        Game game = Game.start(Preset.CLASSIC.rules(), Side.ONE);
        for (Side side : Side.values()) {
            game = game.withFleet(side, easy.hide(game.rules(), random));
        }
        while (!game.isOver() && game.volleyCount() < shots) {
            game = game.play(new Move.Fire(game.turn(), easy.aim(game.target(game.turn()), 1, random)));
        }
        return game;
    }
}
