package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.UnfinishedGame;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Match;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Preset;
import battleship.game.Seed;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Starter;
import battleship.game.Turns;
import battleship.record.Autosave;
import battleship.record.GameLibrary;
import battleship.record.format.RecordReader;
import battleship.record.format.RecordWriter;
import battleship.record.format.UnreadableFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ResumeTest {
    private static final Settings SMALL = Typist.english(Typist.SMALL);

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void nameTheFile() {
        file = folder.resolve("game.txt");
    }

    private Typist saved(Settings settings) {
        return Typist.placing(settings, 7, Autosave.toFile(file));
    }

    private Typist resumed() throws UnreadableFile {
        return Typist.resuming(file, Autosave.inFolder(folder));
    }

    private Typist offered() {
        UnfinishedGame game = new UnfinishedGame(file, SMALL.players(), Match.NONE);
        Session session = Session.begin(SMALL, new GameSeeds(new Seed(3), true, 0), game);
        return new Typist(Dialogue.welcome(session), Autosave.inFolder(folder));
    }

    static Stream<Arguments> opponentsAndTurns() {
        return Stream.of(null, Level.EASY, Level.NORMAL, Level.HARD)
                .flatMap(level -> Arrays.stream(Turns.values()).map(turns -> Arguments.of(level, turns)));
    }

    @ParameterizedTest
    @MethodSource("opponentsAndTurns")
    void resumingAtEveryMoveGivesTheSameEnding(@Nullable Level level, Turns turns) throws Exception {
        Typist players = saved(SMALL.offering(Typist.SMALL.with(turns))
                .with(Setting.OPPONENT, Typist.opponent(level))
                .with(Setting.STARTER, Starter.RANDOM));
        List<String> saves = new ArrayList<>();
        while (!players.isAsked("ask.REMATCH")) {
            advance(players);
            if (Files.exists(file)) {
                saves.add(Files.readString(file));
            }
        }
        assertThat(new HashSet<>(saves)).hasSizeGreaterThan(4);

        for (String save : new TreeSet<>(saves)) {
            Typist later = Typist.resuming(Files.writeString(folder.resolve("copy.txt"), save), Autosave.off());
            while (!later.isAsked("ask.REMATCH")) {
                advance(later);
            }
            assertThat(later.state()).as(save).isEqualTo(players.state());
        }
    }

    /** An answer that depends on nothing but the scene, so that it is the same before and after a resume. */
    private static void advance(Typist players) {
        switch (players.question()) {
            case "ask.PLACE" ->
                players.type((players.placed().isEmpty() ? "b" : "d")
                        + players.boards().focus().number() + " down");
            case "ask.SHOT", "ask.SALVO" -> players.fireAtNextCell();
            default -> players.pressEnter();
        }
    }

    @Test
    void battleResumesAtItsPromptAndGoesOnInItsFile() throws Exception {
        Typist players =
                saved(SMALL.withName(Side.TWO, "Ola")).placeSmallFleets().type("hint", "e1");
        Typist later = resumed();
        assertThat(later.state()).isEqualTo(players.state());
        later.assertTold("resumed");

        assertThat(later.type("a1").resign().record().hints()).isEqualTo(new Pair<>(1, 0));
        assertThat(file).content().endsWith("fire 1 e1 hit\nfire 2 a1 hit\nresign 1\n");
    }

    @Test
    void aHeatMapSeenBeforeQuittingStillCountsAsAHint() throws Exception {
        saved(SMALL).placeSmallFleets().type("heat", "quit");
        assertThat(resumed().fire("e1").resign().record().hints()).isEqualTo(new Pair<>(1, 0));
    }

    @Test
    void aGameGivenUpForANewOneIsListedButNotOffered() {
        Typist.placing(SMALL, 7, Autosave.inFolder(folder))
                .placeSmallFleets()
                .fire("e1")
                .type("new")
                .agree()
                .type("quit");
        assertThat(new GameLibrary(folder).list().games()).hasSize(1);
        assertThat(new GameLibrary(folder).recentUnfinished()).isEmpty();
    }

    @Test
    void twoHumansResumeTheirPlacementBehindTheHandOver() throws Exception {
        Typist players = saved(SMALL).place("a1 right");
        Typist later = resumed();
        assertThat(later.showsAnOcean()).isFalse();
        assertThat(later.asked()).startsWith("Player 1");
        assertThat(later.pressEnter().state()).isEqualTo(players.state());
        assertThat(later.type("auto").placed()).startsWith(players.placed().get(0));
    }

    @Test
    void completeFleetResumesPastItsBravo() throws Exception {
        saved(SMALL).type("auto");
        assertThat(resumed().asked()).startsWith("Player 2, take the keyboard");
        resumed().pressEnter().type("auto");
        assertThat(resumed().question()).isEqualTo("ask.SHOT");
    }

    @Test
    void playerAloneResumesPlacingWithNoQuestion() throws Exception {
        Typist player = saved(SMALL.with(Setting.OPPONENT, Level.EASY)).place("a1 right");
        assertThat(resumed().state()).isEqualTo(player.state());
    }

    @Test
    void computerWhoseTurnItWasFiresFirst() throws Exception {
        Game game = Games.fire(Games.battle(Typist.SMALL, "a1 right, a2 right", "e1 down, a4 right"), "a1");
        Files.writeString(file, RecordWriter.write(Typist.record(game, Player.computer(Level.EASY))));
        assertThat(resumed().told()).contains("Computer fires at");
        assertThat(RecordReader.read(file).game().volleyCount()).isEqualTo(2);
    }

    @Test
    void recordWhoseShipsCannotFitLeadsBackToTheSet() throws Exception {
        Game game = Game.start(Games.rules(2, 2, ShipType.CARRIER), Side.ONE);
        Files.writeString(file, RecordWriter.write(Typist.record(game, Player.computer(Level.EASY))));
        Typist player = resumed().type("auto");
        player.assertTold("autoFoundNoRoom");
        assertThat(player.type("back").question()).isEqualTo("ask.SHIP_SET");
    }

    @Test
    void finishedGameShowsItsEndingAndItsRematchKeepsPlayersAndStarter() throws Exception {
        saved(SMALL.withName(Side.ONE, "Ola")
                        .with(Setting.OPPONENT, Level.NORMAL)
                        .with(Setting.STARTER, Starter.TWO))
                .keepRandomFleet()
                .resign();
        String finished = Files.readString(file);
        Typist later = resumed();
        assertThat(later.question()).isEqualTo("ask.REMATCH");
        assertThat(later.told()).isEmpty();

        assertThat(later.agree().keepRandomFleet().told()).contains("\nComputer fires first.");
        assertThat(later.boards().seat(Side.ONE).player().name()).isEqualTo("Ola");
        assertThat(later.boards().rules()).isEqualTo(Typist.SMALL);
        assertThat(file).hasContent(finished);
    }

    @ParameterizedTest
    @EnumSource(Preset.class)
    void resumedGameBringsItsPresetBack(Preset preset) throws Exception {
        Settings settings = Settings.defaults(Language.EN).with(Setting.RULES, preset);
        saved(settings).type("auto");
        assertThat(resumed().type("new", "y", "back").scene().settings()).isEqualTo(settings);
    }

    @Test
    void welcomeOffersAnUnfinishedGameWhileYesAndNoKeepTheirMeaning() {
        Typist players = saved(SMALL).placeSmallFleets().type("e1");
        assertThat(Typist.welcomed(SMALL).scene().prompt().commands()).doesNotContain(Command.RESUME);
        assertThat(offered().scene().prompt().commands()).contains(Command.RESUME);
        assertThat(offered().decline().dialogue().isOver()).isTrue();
        assertThat(offered().agree().type("resume").question()).isEqualTo("ask.SIZE");
        assertThat(offered().type("resume").state()).isEqualTo(players.state());
    }

    @Test
    void offeredGameThatWasDamagedMeanwhileIsRefusedAndLeftAlone() throws Exception {
        Files.writeString(file, "battleship 1\nocean 99x9\n");
        Typist players = offered().type("resume");
        players.assertTold("unreadable.line", file, 2, players.text("fault.MALFORMED_LINE"));
        players.startWithDefaults().type("auto");
        assertThat(file).hasContent("battleship 1\nocean 99x9\n");
    }

    @Test
    void rematchOfAResumedGameIsTheOneThatWouldHaveFollowed() throws Exception {
        Typist player = saved(SMALL.with(Setting.OPPONENT, Level.NORMAL))
                .keepRandomFleet()
                .resign();
        Typist later = resumed();
        assertThat(later.agree().keepRandomFleet().fireToTheEnd().state())
                .isEqualTo(player.agree().keepRandomFleet().fireToTheEnd().state());
    }
}
