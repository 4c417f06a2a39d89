package battleship.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Language;
import battleship.game.BestOf;
import battleship.game.Side;
import battleship.hosting.ssh.Link;
import battleship.record.Autosave;
import battleship.record.format.RecordReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each player learns of the other, beside the moves. */
class OtherSideTest {
    private final TwoSides sides = new TwoSides(TwoSides.SMALL, Autosave.off());
    private final TypedSide host = sides.host;

    private static final class SlowLink implements Link {
        final List<Runnable> underWay = new ArrayList<>();
        boolean away;

        @Override
        public boolean hasTerminal() {
            return true;
        }

        @Override
        public boolean isAway() {
            return away;
        }

        @Override
        public void afterRoundTrip(Runnable listener) {
            underWay.add(listener);
        }
    }

    @Test
    void aGuestWhoseCtrlCGoesOverTheLinkIsToldAnotherWayOut() {
        assertThat(sides.connect(new SlowLink()).told()).contains("Enter, ~ and a full stop");
        assertThat(sides.connect().told()).isEmpty();
    }

    @Test
    void aGuestIsAwayUntilTheLinkIsBackAndMissesNoMove() {
        sides.startBattle();
        SlowLink link = new SlowLink();
        TypedSide guest = sides.connect(link);

        link.away = true;
        sides.checkLink();
        assertThat(host.told()).contains("Player 2 is away");
        assertThat(host.fire("e1").standing()).isEqualTo(host.text("otherPlayer.AWAY", "Player 2"));
        link.away = false;
        sides.checkLink();

        assertThat(host.told()).endsWith("Player 2 is back.");
        assertThat(host.standing()).isEmpty();
        assertThat(guest.told()).contains("e1: hit", "was down, and is back");
        assertThat(guest.question()).isEqualTo("ask.SHOT");
    }

    @Test
    void theOtherFleetIsBeingPlacedAndThenReady() {
        TypedSide guest = sides.connect().agree();
        host.keepRandomFleet();

        assertThat(host.type("status").told()).contains("Player 2 is still placing ships.");
        assertThat(guest.type("auto").standing()).isEqualTo(guest.text("otherPlayer.PLACED_FLEET", "Ann"));
        guest.keepFleet();
        assertThat(host.boards().isPlacing(Side.TWO)).isFalse();
        assertThat(guest.standing()).isEmpty();
    }

    @Test
    void aWishToPlayAgainStaysUntilItIsTakenBack() {
        TypedSide guest = sides.startBattle().resign().agree();

        assertThat(host.type("replay", "back").standing())
                .isEqualTo(host.text("otherPlayer.WANTS_REMATCH", "Player 2"));
        guest.type("back");
        assertThat(host.standing()).isEmpty();
    }

    @Test
    void aNoToAnotherGameIsNotALostConnection() {
        sides.startBattle().resign().drop();
        assertThat(host.told()).contains("has disconnected");

        sides.connect().decline();
        assertThat(host.told()).endsWith("Player 2 does not want another game, and has left.");
        assertThat(host.type("help").standing()).isEqualTo(host.text("otherPlayer.DECLINED", "Player 2"));

        TypedSide guest = sides.connect();
        assertThat(host.standing()).isEmpty();
        host.decline();
        assertThat(guest.told()).endsWith("Ann does not want another game, and has left.");
    }

    @Test
    void leavingBetweenTheGamesOfAMatchIsNoRefusal() {
        TwoSides match = new TwoSides(TwoSides.hosting(TwoSides.SMALL, BestOf.THREE), Autosave.off());
        TypedSide guest = match.startBattle().resign();

        match.host.type("quit").agree();

        assertThat(guest.told()).contains("has stopped hosting");
    }

    @Test
    void aGuestCanGiveANameAtTheWelcomeAndIsToldWhenItIsTooLate() {
        TypedSide guest = sides.connect().type("name Zoé").agree();

        assertThat(guest.boards().seat(Side.TWO).player().name()).isEqualTo("Zoé");
        assertThat(guest.type("name Bob").told()).endsWith("Type help to see those that do.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"y", "n"})
    void anAnswerToAResignationThatCameSecondDoesNotAnswerTheRematch(String late) {
        TypedSide guest = sides.startBattle();
        host.type("resign");
        guest.resign();

        assertThat(host.type(late).told()).startsWith("The question changed");
        assertThat(host.question()).isEqualTo("ask.REMATCH");
        assertThat(host.agree().question()).isEqualTo("ask.WAITING_FOR_GAME");
    }

    @ParameterizedTest
    @CsvSource({"false, ask.REMATCH", "true, ask.WAITING_FOR_GAME"})
    void theTimeToSeeANewQuestionRunsFromItsArrival(boolean arrived, String afterYes) {
        sides.startBattle();
        SlowLink link = new SlowLink();
        TypedSide guest = sides.connect(link).type("resign");
        host.resign();
        guest.scenes();

        if (arrived) {
            link.underWay.forEach(Runnable::run);
        }
        sides.now += 60_000;

        assertThat(guest.agree().question()).isEqualTo(afterYes);
    }

    @Test
    void theGuestsMenuHasNoNewGame() {
        TypedSide guest = sides.startBattle().type("menu");

        assertThat(guest.shown()).contains("5 Help 6 Resign 7 Quit").doesNotContain("New game");
        assertThat(guest.type("6").question()).isEqualTo("ask.CONFIRM_RESIGN");
        assertThat(host.type("menu").shown()).contains("6 New game 7 Resign 8 Quit");
    }

    @Test
    void theHostsNameReachesTheWelcomeTheRecordAndTheRematch(@TempDir Path folder) throws Exception {
        TwoSides saved = new TwoSides(TwoSides.SMALL, Autosave.toFile(folder.resolve("game.txt")));
        TypedSide guest = saved.connect();

        assertThat(saved.host.type("name").told()).startsWith("Add your name");
        assertThat(saved.host.type("name Zoé  B").question()).isEqualTo("ask.PLACE");
        assertThat(guest.asked()).startsWith("Zoé B invites you");
        guest.agree().keepRandomFleet();
        saved.host.type("name Ola").keepRandomFleet().resign().agree();
        assertThat(RecordReader.read(folder.resolve("game.txt")).players().one().name())
                .isEqualTo("Ola");
        assertThat(guest.told()).contains("Ola wants to play again");
        assertThat(guest.agree().boards().seat(Side.ONE).player().name()).isEqualTo("Ola");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aGuestWhoReturnsInAnotherLanguageFindsThatOneNamed(boolean inOptions) {
        sides.connect(Language.PL)
                .openOptions()
                .giveNames("Bob")
                .type(inOptions ? "help" : "back")
                .drop();

        TypedSide guest = sides.connect(Language.FR);

        assertThat(guest.shown()).contains("Langue " + guest.texts().name(Language.FR), "Bob");
        assertThat(guest.scene().language()).isEqualTo(Language.FR);
        assertThat(guest.question()).isEqualTo(inOptions ? "ask.OPTIONS" : "ask.JOIN");
    }
}
