package battleship.flow;

import battleship.flow.scene.UnfinishedGame;
import battleship.flow.settings.Settings;
import battleship.game.Game;
import battleship.game.Level;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Seed;
import battleship.loop.EffectRunner;
import battleship.loop.Hosting;
import battleship.loop.RememberedChoices;
import battleship.record.Autosave;
import battleship.record.GameLibrary;
import battleship.record.GameRecord;
import battleship.record.Records;
import battleship.record.format.RecordWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A folder of saved duels on 3x3, where each side has one boat at a1-b1. Each game begins a day after the last. */
public final class GamesFolder {
    /** Local, so that the dates read the same in every time zone. */
    private static final ZonedDateTime FIRST_DAY =
            LocalDate.of(2024, 3, 1).atTime(12, 0).atZone(ZoneId.systemDefault());

    private final Path folder;
    private final List<Path> files = new ArrayList<>();

    public GamesFolder(Path folder) {
        this.folder = folder;
    }

    /** The first player wins in three shots. */
    public GamesFolder won(String winner, String loser) {
        return save(Records.duel("a1", "c3", "a2", "c2", "b1"), winner, Player.human(loser));
    }

    public GamesFolder wonTimes(int times, String winner, String loser) {
        IntStream.range(0, times).forEach(game -> won(winner, loser));
        return this;
    }

    public GamesFolder lostTo(Level level, String loser) {
        return save(Records.duel("c3", "a1", "a1", "b1"), loser, Player.computer(level));
    }

    public GamesFolder finished(Game game, String one, String two) {
        return save(Records.duel().with(game), one, Player.human(two));
    }

    /** No shot is fired yet. */
    public GamesFolder unfinished(String one, String two) {
        return save(Records.duel(), one, Player.human(two));
    }

    public GamesFolder withFile(String name, String text) {
        try {
            Files.writeString(Files.createDirectories(folder).resolve(name), text);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private GamesFolder save(GameRecord duel, String one, Player two) {
        Instant date = FIRST_DAY.plusDays(files.size()).toInstant();
        String name = "game-" + (files.size() + 1) + ".txt";
        files.add(folder.resolve(name));
        return withFile(
                name,
                RecordWriter.write(new GameRecord(
                        duel.game(), new Pair<>(Player.human(one), two), duel.seed(), Set.of(), date, duel.hints())));
    }

    /** The file that was saved under that number. */
    public Path file(int number) {
        return files.get(number - 1);
    }

    public int count() {
        return new GameLibrary(folder).list().games().size();
    }

    public Dialogue welcome(Settings settings) {
        return welcome(settings, new GameSeeds(new Seed(1), true, 0));
    }

    Dialogue welcome(Settings settings, GameSeeds seeds) {
        UnfinishedGame offered = new GameLibrary(folder)
                .recentUnfinished()
                .map(game -> new UnfinishedGame(game.file(), game.players(), game.match()))
                .orElse(null);
        return Dialogue.welcome(Session.begin(settings, seeds, offered));
    }

    public EffectRunner runner() {
        return new EffectRunner(
                Autosave.inFolder(folder),
                new RememberedChoices(null),
                new GameLibrary(folder),
                false,
                Typist.CLOCK,
                Hosting.NONE);
    }
}
