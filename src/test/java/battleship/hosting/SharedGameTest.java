package battleship.hosting;

import static battleship.hosting.TwoSides.SMALL;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Command;
import battleship.flow.Dialogue;
import battleship.flow.Readout;
import battleship.flow.Typist;
import battleship.flow.scene.Choice;
import battleship.flow.scene.Scene;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Side;
import battleship.game.Size;
import battleship.record.Autosave;
import battleship.record.GameLibrary;
import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedGameTest {
    @TempDir
    Path folder;

    private Path file;
    private TwoSides sides;
    private TypedSide host;

    @BeforeEach
    void host() {
        file = folder.resolve("game.txt");
        sides = new TwoSides(SMALL, Autosave.toFile(file));
        host = sides.host;
    }

    private TypedSide finishedGame() {
        TypedSide guest = sides.startBattle();
        guest.resign();
        return guest;
    }

    @Test
    void theHostPlacesShipsWithTheInvitationInSightUntilTheGuestIsIn() {
        assertThat(host.question()).isEqualTo("ask.PLACE");
        assertThat(host.scene().invitation()).isEqualTo(TwoSides.INVITATION);
        TypedSide guest = sides.connect();
        assertThat(host.told()).contains("Player 2 has connected");
        assertThat(host.scene().invitation()).isNull();
        assertThat(guest.asked()).startsWith("Ann invites you");
        assertThat(guest.scene().settings().rules()).isEqualTo(SMALL);
        assertThat(guest.scene().invitation()).isNull();
    }

    @Test
    void theInvitationComesAfterTheSizeAndTheSet() {
        TypedSide asked =
                new TwoSides(Dialogue.host(TwoSides.session(Settings.defaults(Language.EN))), Autosave.off()).host;
        asked.type("back").pressEnter().pressEnter();
        assertThat(asked.scenes())
                .map(scene -> ((Readout) () -> scene).question())
                .containsExactly("ask.SIZE", "ask.SIZE", "ask.SHIP_SET", "ask.PLACE");
        assertThat(asked.scenes()).extracting(Scene::invitation).containsExactly(null, null, null, TwoSides.INVITATION);
    }

    @Test
    void theBattleBeginsOnlyWhenBothFleetsAreConfirmed() {
        TypedSide guest = sides.connect().agree().type("auto");
        host.keepRandomFleet();
        assertThat(host.asked()).startsWith("Waiting for Player 2");
        assertThat(guest.told()).contains("Ann is ready");
        assertThat(host.fire("a1").told()).contains("not complete");
        assertThat(host.type("resign").told()).contains("not complete");
        guest.type("reset").keepRandomFleet();
        assertThat(host.question()).isEqualTo("ask.SHOT");
        assertThat(guest.asked()).startsWith("Waiting for Ann");
    }

    @Test
    void aMenuLeftOpenDoesNotHoldTheBattleUp() {
        host.keepRandomFleet().type("menu");
        TypedSide guest = sides.connect().agree().keepRandomFleet();
        assertThat(host.question()).isEqualTo("ask.SHOT");
        assertThat(guest.question()).isEqualTo("ask.WAITING");
    }

    @Test
    void shipsPlacedOnOneSideCauseNoSceneOnTheOther() {
        TypedSide guest = sides.connect().agree();
        int before = guest.scenes().size();
        host.place("a1 right").type("undo", "auto", "auto");
        assertThat(guest.scenes()).hasSize(before);
    }

    @Test
    void aShotOutOfTurnIsRefusedAndCostsNothing() throws Exception {
        TypedSide guest = sides.startBattle();
        assertThat(guest.fire("a1").told()).isEqualTo("It is the other player's turn.");
        assertThat(RecordReader.read(file).game().volleyCount()).isZero();
        host.fire("d4");
        assertThat(guest.fire("a1").told()).contains("a1: hit");
    }

    @Test
    void menuAndHelpWorkWhileWaitingAndOutliveTheOthersShot() {
        TypedSide guest = sides.startBattle();
        assertThat(guest.type("help").told()).startsWith(guest.text("help.title"));
        guest.type("menu");
        host.fire("e1");
        assertThat(guest.question()).isEqualTo("ask.MENU");
        assertThat(guest.told()).contains("e1: hit");
        assertThat(guest.pressEnter().question()).isEqualTo("ask.SHOT");
    }

    @Test
    void onlyAPlayerWhoHasBeenWaitingIsCalled() {
        TypedSide guest = sides.startBattle();
        assertThat(List.of(host.bells(), guest.bells())).containsExactly(1, 0);
        host.type("hint");
        assertThat(guest.bells()).isZero();
        host.fire("d4");
        assertThat(List.of(host.bells(), guest.bells())).containsExactly(1, 1);
    }

    @Test
    void aHintIsToldToTheOtherSideButNotItsCell() throws Exception {
        TypedSide guest = sides.startBattle();
        host.fire("d4");
        guest.type("hint");
        assertThat(host.told()).endsWith("Player 2 takes a hint.").doesNotContain("try");
        assertThat(RecordReader.read(file).hints()).isEqualTo(new Pair<>(0, 1));
    }

    @Test
    void aHeatMapLeftOnCountsAtEachTurnOnBothSides() throws Exception {
        TypedSide guest = sides.startBattle();
        host.type("heat").fire("d4");
        guest.fire("d4");
        assertThat(guest.told()).contains("Ann takes a hint.");
        assertThat(RecordReader.read(file).hints()).isEqualTo(new Pair<>(2, 0));
        assertThat(RecordReader.read(file).game().volleyCount()).isEqualTo(2);
    }

    @Test
    void theGuestsOptionsAreNameLanguageAndDisplay() throws Exception {
        host.type("auto");
        TypedSide guest = sides.connect().type("options");
        assertThat(guest.scene().prompt().choices()).extracting(Choice::subject).isEqualTo(Setting.guestMenu());
        guest.giveNames("Zoé")
                .setOption(Setting.LANGUAGE, Language.FR)
                .pressEnter()
                .agree();
        assertThat(guest.asked()).startsWith("Placez");
        assertThat(host.told()).contains("Zoé joins the game.");
        assertThat(RecordReader.read(file).players()).isEqualTo(new Pair<>(Player.human("Ann"), Player.human("Zoé")));
    }

    @Test
    void theGuestSpeaksTheHostsLanguageUnlessTheirOwnIsKnown() {
        TwoSides polish = new TwoSides(Dialogue.host(TwoSides.session(Settings.defaults(Language.PL))), Autosave.off());
        assertThat(polish.connect().scene().language()).isEqualTo(Language.PL);
        assertThat(polish.connect(Language.FR).scene().language()).isEqualTo(Language.FR);
    }

    @Test
    void aRematchTakesBothAndKeepsNamesAndScore() {
        host.keepRandomFleet();
        TypedSide guest = sides.connect()
                .openOptions()
                .giveNames("Bob")
                .pressEnter()
                .agree()
                .keepRandomFleet()
                .resign()
                .agree();
        assertThat(guest.asked()).isEqualTo("Waiting for Ann…");
        assertThat(host.told()).contains("Bob wants to play again.");
        host.agree();
        for (TypedSide each : List.of(host, guest)) {
            assertThat(each.question()).isEqualTo("ask.PLACE");
            assertThat(each.boards().score()).isEqualTo(new Pair<>(1, 0));
            assertThat(each.boards().seat(Side.TWO).player().name()).isEqualTo("Bob");
        }
        assertThat(folder.resolve("game.txt")).content().contains("resign 2");
    }

    @Test
    void aYesToARematchCanBeTakenBack() {
        TypedSide guest = finishedGame();
        host.agree().type("back");
        guest.agree();
        assertThat(host.question()).isEqualTo("ask.REMATCH");
        assertThat(guest.question()).isEqualTo("ask.WAITING_FOR_GAME");
    }

    @Test
    void eachSideReviewsAtItsOwnPace() {
        TypedSide guest = sides.startBattle();
        host.fire("e1");
        guest.fire("d4").resign().type("replay", "1");
        host.type("replay", "2");
        assertThat(guest.asked()).isEqualTo("Move 1 of 2:");
        assertThat(host.asked()).isEqualTo("Move 2 of 2:");
    }

    @Test
    void whenTheHostStartsOverTheGuestWaitsAndIsToldTheNewRules() {
        TypedSide guest = sides.startBattle();
        host.type("new").agree();
        assertThat(guest.question()).isEqualTo("ask.WAITING_FOR_GAME");
        host.type("8x8", "1");
        assertThat(guest.told()).contains("has left this game", "The rules are now: 8x8");
        assertThat(guest.question()).isEqualTo("ask.PLACE");
    }

    @Test
    void aGuestIsCoachedAlone() {
        TypedSide guest = sides.startBattle();
        host.fire("a1");
        guest.fire("d4").resign().type("replay");
        assertThat(guest.shown()).containsOnlyOnce("Tip for").contains("Tip for Player 2");
        assertThat(guest.type("summary").shown()).contains("Ann won because Player 2 resigned.");
    }

    @Test
    void aGuestWhoIsReviewingIsNotPulledIntoTheHostsNewGame() throws Exception {
        TypedSide guest = finishedGame().type("replay");
        host.type("new", "8x8", "1", "auto");
        assertThat(guest.question()).isEqualTo("ask.REVIEW");
        assertThat(guest.shown()).contains("Ann won because");
        assertThat(guest.type("back").agree().boards().rules().size()).isEqualTo(new Size(8, 8));
        assertThat(RecordReader.read(folder.resolve("game-2.txt"))
                        .game()
                        .fleet(Side.ONE)
                        .isComplete())
                .isTrue();
    }

    @Test
    void theGuestCannotDiscardTheGame() {
        TypedSide guest = sides.startBattle();
        assertThat(guest.scene().prompt().commands()).doesNotContain(Command.NEW);
        assertThat(guest.type("new").told()).startsWith("Only your host");
        assertThat(guest.type("menu", "new game").told()).startsWith("Only your host");
        assertThat(guest.resign().type("new").told()).startsWith("Only your host");
    }

    @Test
    void aGuestWhoQuitsLeavesTheHostWaitingWithTheInvitation() {
        TypedSide guest = sides.startBattle().type("quit");
        assertThat(guest.hasLeft()).isTrue();
        assertThat(guest.told()).startsWith("The same ssh line");
        assertThat(host.hasLeft()).isFalse();
        assertThat(host.told()).contains("Player 2 has disconnected");
        assertThat(host.scene().invitation()).isNotNull();
    }

    @Test
    void aConnectionThatWasTakenOverCanNoLongerMove() throws Exception {
        TypedSide first = sides.startBattle();
        host.fire("d4");
        TypedSide second = sides.connect();
        assertThat(first.told()).contains("newer connection");
        first.fire("a1").drop();
        assertThat(RecordReader.read(file).game().volleyCount()).isEqualTo(1);
        assertThat(host.told()).endsWith("the earlier connection is closed.");
        assertThat(second.question()).isEqualTo("ask.SHOT");
    }

    @Test
    void aHostWhoQuitsSendsTheGuestOffAndLearnsHowToGoOn() {
        TypedSide guest = sides.startBattle();
        assertThat(host.type("quit").told()).endsWith(" host " + file);
        assertThat(guest.hasLeft()).isTrue();
        assertThat(guest.told())
                .contains("Ann has stopped hosting.\nThe game is saved.", "the same ssh line")
                .doesNotContain(folder.toString());
        assertThat(sides.connect().hasLeft()).isTrue();
    }

    @Test
    void aFailingSaveIsToldToTheHostAloneWhoeverMoved() {
        TwoSides unsaved = new TwoSides(SMALL, Autosave.toFile(folder.resolve("missing/game.txt")));
        TypedSide guest = unsaved.connect().agree().type("auto");
        assertThat(unsaved.host.told()).contains("not being saved");
        assertThat(guest.scenes()).noneMatch(Scene::hasProblem);
    }

    @Test
    void aSavedGameIsHostedAgainFromTheMiddleOfBothPlacements() throws Exception {
        host.place("a1 right");
        sides.connect().openOptions().giveNames("Bob").pressEnter().agree().place("e1 down");
        TwoSides again = hostAgain();
        again.host.place("a2 right").keepFleet();
        TypedSide guest = again.connect().agree().place("a4 right").keepFleet();
        assertThat(again.host.fire("e2").told()).contains("e2: hit");
        assertThat(guest.asked()).startsWith("Bob, your shot");
    }

    @Test
    void aFinishedGameHostedAgainCountsOnce() throws Exception {
        finishedGame();
        TwoSides again = hostAgain();
        assertThat(again.connect().agree().boards().score())
                .isEqualTo(again.host.boards().score())
                .isEqualTo(new Pair<>(1, 0));
    }

    private TwoSides hostAgain() throws UnreadableFile {
        Autosave autosave = Autosave.toFile(file);
        return new TwoSides(
                Dialogue.resume(
                        Typist.series(Settings.defaults(Language.EN), 2).hosting(),
                        new GameLibrary(null).resume(file, autosave)),
                autosave);
    }
}
