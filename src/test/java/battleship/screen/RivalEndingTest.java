package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.GamesFolder;
import battleship.flow.report.Block;
import battleship.flow.report.EndingReport;
import battleship.flow.scene.View;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.game.Coordinate;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Move;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Preset;
import battleship.game.Seed;
import battleship.game.Side;
import battleship.record.GameRecord;
import battleship.record.format.RecordWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RivalEndingTest {
    private static final String RIM = "a1 right, j2 down, c10 right, a5 down, g1 right";

    @TempDir
    private Path path;

    @ParameterizedTest
    @EnumSource(Language.class)
    void bothHabitsCanBeReadInTheSmallestWindow(Language language) {
        Game game = Games.battle(Preset.CLASSIC.rules(), RIM, RIM);
        for (Coordinate cell : Games.cells("e5 f5 d4 d7 g6 f3 c5 g4")) {
            game = game.play(new Move.Fire(Side.ONE, List.of(cell))).play(new Move.Fire(Side.TWO, List.of(cell)));
        }
        GamesFolder folder = new GamesFolder(path);
        Pair<Player> players = new Pair<>(Player.human("Ann"), Player.computer(Level.RIVAL));
        for (int day = 0; day < 5; day++) {
            Game played = day < 4 ? game.play(new Move.Resign(Side.ONE)) : game;
            GameRecord record = new GameRecord(
                    played, players, new Seed(day), Set.of(), Instant.ofEpochSecond(day), new Pair<>(0, 0));
            folder.withFile(day + ".txt", RecordWriter.write(record));
        }
        Tester tester = new Tester(
                folder.welcome(Tester.english().with(Setting.LANGUAGE, language)), folder.runner(), Tester.COLOUR);

        tester.resize(60, 20).type("resume").resign().settle();

        List<Block.Paragraph> remarks =
                new EndingReport(tester.texts(), (View.Ending) tester.scene().view()).remark();
        String screen = tester.screen().replaceAll("[\\s│]+", " ");
        assertThat(remarks).hasSize(2).allSatisfy(remark -> assertThat(screen).contains(remark.text()));
    }
}
