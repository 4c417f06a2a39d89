package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Move;
import battleship.game.Opponent;
import battleship.game.Pair;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.game.Shot;
import battleship.game.Side;
import battleship.habit.Finding;
import battleship.habit.Lesson;
import battleship.loop.EffectRunner;
import battleship.loop.Hosting;
import battleship.loop.RememberedChoices;
import battleship.record.Autosave;
import battleship.record.GameLibrary;
import battleship.record.GameRecord;
import battleship.record.format.RecordReader;
import battleship.record.format.RecordWriter;
import battleship.record.format.UnreadableFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RivalFlowTest {
    private static final Rules RULES = Games.rules(8, 8, ShipType.CRUISER, ShipType.DESTROYER, ShipType.TORPEDO_BOAT);
    private static final String USUAL = "b2 right, g4 down, c7 right";
    private static final Settings SETTINGS =
            Typist.english(RULES).with(Setting.OPPONENT, Level.RIVAL).with(Setting.NAMES, new Pair<>("Ann", ""));

    @TempDir
    private Path path;

    private GamesFolder folderWithGamesOf(String name) {
        GamesFolder folder = new GamesFolder(path);
        for (int game = 0; game < 4; game++) {
            folder.finished(
                    Games.battle(RULES, "a1 right, a2 right, a3 right", USUAL).play(new Move.Resign(Side.ONE)),
                    "Bob",
                    name);
        }
        return folder;
    }

    private static Typist play(Typist placing, String fleet) {
        return placing.place(fleet.split(", ")).keepFleet().fireToTheEnd();
    }

    private static Typist playIn(GamesFolder folder, EffectRunner runner, String fleet) {
        return play(new Typist(folder.welcome(SETTINGS), runner).startWithDefaults(), fleet);
    }

    private static List<Shot> shotsOfRival(Typist ended) {
        return ended.boards().get(Side.ONE).known().shots();
    }

    /** What the rival has just learned, which the ending puts into words. */
    private static Lesson remark(Typist ended) {
        return ended.runner().askRival(ended.record());
    }

    @Test
    void learnsFromThePlayersGamesOnEitherSideAndPassesOverTheRest() {
        GamesFolder folder = folderWithGamesOf("ANN")
                .withFile("damaged.txt", "battleship 1\nocean 0")
                .won("Bob", "Cy");

        Typist ended = playIn(folder, folder.runner(), USUAL);

        assertThat(shotsOfRival(ended)).hasSize(9);
        assertThat(remark(ended).games()).isEqualTo(4);
        assertThat(ended.shown()).contains("The rival has noticed that you come back to a favourite layout.");
    }

    @Test
    void theCoachBlamesTheHabitThatTheRivalKnewAndSaysWhatToDo() {
        GamesFolder folder = folderWithGamesOf("Ann");
        Typist typist = playIn(folder, folder.runner(), USUAL).type("review", "summary");

        assertThat(typist.spoken())
                .containsSubsequence(
                        "your habit.", "Tip for Ann", typist.text("rival.advice.repeats"), "a favourite layout")
                .doesNotContain("by luck");
    }

    @Test
    void knowsNothingOfAnotherPlayer() {
        GamesFolder folder = folderWithGamesOf("Cy");

        assertThat(remark(playIn(folder, folder.runner(), USUAL))).isEqualTo(new Lesson(0, List.of(), false));
    }

    @Test
    void aScriptMeetsARivalThatKnowsOnlyTheGamesOfThisRun() {
        GamesFolder folder = folderWithGamesOf("Ann");
        EffectRunner scripted = new EffectRunner(
                Autosave.off(), new RememberedChoices(null), new GameLibrary(path), true, Typist.CLOCK, Hosting.NONE);

        Typist typist = playIn(folder, scripted, USUAL);
        assertThat(remark(typist).games()).isZero();
        assertThat(remark(play(typist.type("y"), USUAL)).games()).isEqualTo(1);
        assertThat(shotsOfRival(play(typist.type("y"), USUAL))).hasSize(9);
    }

    @Test
    void whatTheRivalKnewIsSavedWithTheLastMoveAndNotBefore() throws UnreadableFile {
        GamesFolder folder = folderWithGamesOf("Ann");
        Autosave autosave = Autosave.inFolder(path);
        EffectRunner runner = new EffectRunner(
                autosave, new RememberedChoices(null), new GameLibrary(path), false, Typist.CLOCK, Hosting.NONE);
        Typist typist = new Typist(folder.welcome(SETTINGS), runner)
                .startWithDefaults()
                .place(USUAL.split(", "))
                .keepFleet();
        Path file = autosave.file().orElseThrow();
        assertThat(file).content().startsWith("battleship 2").doesNotContain("rival-");

        typist.fireToTheEnd();

        assertThat(RecordReader.read(file).rivalKnew()).containsExactly(new Finding.Repeating(false));
    }

    @Test
    void aScriptAndATerminalWriteTheSameRecordForTheSameKnowledge() {
        GamesFolder folder = new GamesFolder(path);
        Typist script = playIn(folder, new EffectRunner(Autosave.off()), USUAL);
        folder.withFile(
                "first.txt", RecordWriter.write(script.record()).replaceAll("date .*", "date 1960-01-01T00:00:00Z"));
        GameRecord second = play(script.type("y"), USUAL).record();

        assertThat(second.rivalKnew()).containsExactly(new Finding.Repeating(false));
        assertThat(folder.runner().askRival(second).knew()).isEqualTo(second.rivalKnew());
    }

    @Test
    void aFinishedCopyOfTheGameInHandTeachesNothing() {
        GamesFolder folder = new GamesFolder(path);
        playIn(folder, folder.runner(), USUAL);

        // The clock stands still, so this game begins at the same time as that one.
        assertThat(remark(playIn(folder, folder.runner(), USUAL)).games()).isZero();
    }

    @Test
    void twinFleetsDrawTheSameShotsUntilTheyAnswerDifferently() {
        GamesFolder folder = folderWithGamesOf("Ann");
        List<Shot> one = shotsOfRival(playIn(folder, folder.runner(), "b2 right, g4 down, a5 down"));
        List<Shot> twin = shotsOfRival(playIn(folder, folder.runner(), "b2 right, g4 down, g8 right"));

        int alike = (int) IntStream.range(0, one.size())
                .takeWhile(shot -> one.get(shot).equals(twin.get(shot)))
                .count();

        assertThat(alike).isGreaterThan(7);
        assertThat(twin.get(alike).cell()).isEqualTo(one.get(alike).cell());
    }

    @Test
    void itIsTheSixthOpponent() {
        assertThat(Opponent.all().get(5)).isEqualTo(Level.RIVAL);
    }
}
