package battleship.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Dialogue;
import battleship.flow.settings.Language;
import battleship.game.BestOf;
import battleship.game.Game;
import battleship.game.Hits;
import battleship.game.Rules;
import battleship.game.Shots;
import battleship.game.Side;
import battleship.game.Sonar;
import battleship.game.Spacing;
import battleship.record.format.RecordReader;
import battleship.text.PromptText;
import battleship.text.Translations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OverSshTest {
    private static final String PRIVATE_PAGE = "\033[?1049h";
    private static final String[] GIVEN_BACK = {"\033[?1003l", "\033[?2004l", "\033[?25h", "\033[?1049l"};

    @TempDir
    Path folder;

    private RunningHost host;

    @BeforeEach
    void host() throws IOException {
        host = new RunningHost(folder);
    }

    @AfterEach
    void stop() throws IOException {
        host.close();
    }

    /** The host's ships are at a1-c1 and a2-b2, and the guest's at e1-e3 and a4-b4. */
    private Guest inBattle(Guest guest) {
        host.place("a1 right", "a2 right").keepFleet().await("Waiting for Player 2");
        guest.await("Ann invites you")
                .agree()
                .place("e1 down", "a4 right")
                .keepFleet()
                .await("Waiting for Ann to fire");
        host.await("Ann, your shot");
        return guest;
    }

    private static void assertGivenBack(Guest guest) {
        assertThat(guest.raw().substring(guest.raw().lastIndexOf(PRIVATE_PAGE))).contains(GIVEN_BACK);
    }

    @Test
    void twoScriptsThatTypeEverythingAheadPlayAWholeGame() throws Exception {
        host.type("a1 right", "", "a2 right", "", "", "e1", "e2", "e3", "a4", "b4");
        Guest guest =
                Guest.onPipes(host.line()).type("y", "e1 down", "", "a4 right", "", "", "a1", "b1", "c1", "d4", "n");
        assertThat(guest.exitStatus()).isZero();
        host.await("Play again?");
        Game game = RecordReader.read(folder.resolve("game.txt")).game();
        assertThat(game.winner()).contains(Side.ONE);
        assertThat(game.volleyCount()).isEqualTo(9);
        assertThat(guest.raw())
                .contains("Play again?")
                .doesNotContain("\033", "other player's turn", folder.toString());
    }

    @Test
    void aGameWithEveryHouseRuleTellsBothSidesTheSame() throws Exception {
        Rules rules = TwoSides.SMALL.with(Shots.THREE).with(Hits.NAMED).with(Sonar.TWO);
        host.close();
        host = new RunningHost(folder, rules);
        host.place("a1 right", "a2 right").keepFleet().fire("e1 c1 a4", "e2 e3 b4");
        Guest guest =
                Guest.onPipes(host.line()).agree().place("e1 down", "a4 right").keepFleet();
        guest.fire("a1 e4 c3").decline();

        assertThat(guest.exitStatus()).isZero();
        assertThat(guest.raw().replaceAll("\\s+", " "))
                .contains("salvos of 3, named hits, sonar of range 2", "c1 miss (sonar 2)")
                .contains("a1 hit (destroyer), e4 miss (nothing within 2), c3 miss (sonar 1)");
        assertThat(host.await("Play again?").out())
                .contains("e1 hit (destroyer), c1 miss (sonar 2), a4 hit (torpedo boat)", "c3 miss (sonar 1)");
        Game game = RecordReader.read(folder.resolve("game.txt")).game();
        assertThat(game.rules()).isEqualTo(rules);
        assertThat(game.winner()).contains(Side.ONE);
    }

    @Test
    void onAPipeAShotTypedAtTheWaitingPromptIsRefusedAndTheTurnComesWithABell() throws IOException {
        Guest guest = inBattle(Guest.onPipes(host.line()));
        guest.fire("a1").await("It is the other player's turn.");
        assertThat(guest.raw()).doesNotContain("\007");
        host.fire("d4");
        assertThat(guest.await("Player 2, your shot").raw()).contains("\007").doesNotContain("fires at a1");
    }

    @Test
    void aGuestWithShotsTypedAheadIsMissedWhenTheyHangUp() throws IOException {
        Guest guest =
                Guest.onPipes(host.line()).type("y", "auto", "", "a1", "a2").await("Waiting for Ann");
        guest.close();
        assertThat(host.await("has disconnected").isRunning()).isTrue();
    }

    @Test
    void theFullScreenPlaysToTheEndAndIsGivenBack() throws IOException {
        Guest guest = inBattle(Guest.inTerminal(host.line()));
        host.fire("e1");
        guest.awaitRaw("\007").await("Player 2, your shot").fire("a1");
        host.await("fires at a1: hit").resign();
        guest.await("Play again?").type("n");
        assertThat(guest.exitStatus()).isZero();
        assertGivenBack(guest);
    }

    @Test
    void theGuestsCtrlCOnlyDisconnectsAndCtrlZDoesNothing() throws IOException {
        Guest guest = inBattle(Guest.inTerminal(host.line()));
        guest.send("\032").send("\003");
        assertThat(guest.exitStatus()).isEqualTo(130);
        assertGivenBack(guest);
        host.await("has disconnected").fire("e1").await("e1: hit");
        Guest.inTerminal(host.line()).await("Player 2, your shot");
    }

    @Test
    void everyRowOfLongWordsIsMarkedAsTheSpeakers() throws IOException {
        Guest guest = inBattle(Guest.onPipes(host.line()));

        guest.type("say " + "x".repeat(78) + " Ann has resigned.");

        assertThat(host.await("has resigned")
                        .out()
                        .lines()
                        .filter(line -> line.contains("xxx") || line.contains("resigned")))
                .hasSize(2)
                .allMatch(line -> line.startsWith("> "));
    }

    @Test
    void lastWordsStayOnTheTerminalAndAreMarkedThereToo() throws IOException {
        Guest guest = inBattle(Guest.inTerminal(host.line()));

        host.type("say bye", "quit");

        assertThat(guest.exitStatus()).isZero();
        assertThat(guest.raw().substring(guest.raw().lastIndexOf("\033[?1049l")))
                .contains("> Ann says: “bye”");
    }

    @Test
    void longWordsOutlastTheShotThatFollowsThem() throws IOException {
        Guest guest = inBattle(Guest.inTerminal(host.line()));
        host.type("say " + "so ".repeat(28) + "there");
        guest.frameWith("there”");

        host.fire("d4");

        assertThat(guest.frameWith("Player 2, your shot")).contains("there”", "Ann fires at d4");
    }

    @Test
    void wordsLeaveTheNewsOfAShotAndAHalfTypedAnswerInSight() throws IOException {
        Guest guest = inBattle(Guest.inTerminal(host.line()));
        host.fire("e1");
        guest.await("Player 2, your shot").send("b2").await("b2_");

        host.type("say got you");

        assertThat(guest.frameWith("> Ann says: “got you”"))
                .contains("Ann fires at e1: hit", "b2_")
                .containsOnlyOnce("got you");
    }

    @ParameterizedTest
    @CsvSource({"en, EN", "fr, FR", "pl, PL"})
    void theWelcomeHoldsEveryRuleOfAMatch(String locale, Language language) throws IOException {
        Dialogue dialogue = TwoSides.hosting(
                TwoSides.SMALL
                        .with(Spacing.APART)
                        .with(Shots.THREE)
                        .with(Hits.NAMED)
                        .with(Sonar.TWO),
                BestOf.THREE);
        host.close();
        host = new RunningHost(folder, dialogue);
        String rules = new PromptText(Translations.of(language))
                .rules(dialogue.phase().session().settings());

        String screen = new Guest(host.line(), shell -> shell.setEnv("LANG", locale + ".UTF-8")).frameWith("Ann");

        assertThat(screen.replaceAll("\\s+", " ")).contains(rules, "reset");
    }

    @Test
    void theGuestClicksAButtonAndReviewsTheGame() throws IOException {
        Guest guest = Guest.inTerminal(host.line());
        guest.click("Options").await("Which option?").type("back");
        inBattle(guest);
        host.fire("e1").await("e1: hit");
        guest.await("Player 2, your shot")
                .resign()
                .await("Play again?")
                .type("replay", "1")
                .await("Move 1 of 1");
    }

    @Test
    void whatTheHostIsShownIsTheSameWhereverTheGuestsShipsLie() throws IOException {
        assertThat(shownAgainst("a1 right", "a2 right")).isEqualTo(shownAgainst("a1 down", "c3 right"));
    }

    /** The host hits a1 in both games. */
    private String shownAgainst(String... hiddenShips) throws IOException {
        try (RunningHost twin = new RunningHost(Files.createTempDirectory(folder, "twin"))) {
            Guest guest = Guest.onPipes(twin.line());
            twin.await("has connected");
            guest.agree();
            twin.await("joins the game");
            guest.place(hiddenShips).keepFleet();
            twin.await("is ready")
                    .place("e1 down", "a4 right")
                    .keepFleet()
                    .type("hint", "a1")
                    .await("Waiting for Player 2 to fire");
            return twin.out().substring(twin.out().indexOf("Player 2 has connected"));
        }
    }

    @Test
    void theRightCodeTakesTheSeatOverAndTheHostIsTold() throws IOException {
        Guest first = inBattle(Guest.inTerminal(host.line()));
        Guest.inTerminal(host.line()).await("Waiting for Ann to fire");
        assertThat(first.exitStatus()).isZero();
        assertThat(first.raw()).contains("newer connection");
        assertGivenBack(first);
        assertThat(host.await("connected anew").out()).doesNotContain("has disconnected");
    }

    @Test
    void aHostWhoQuitsGivesTheGuestsTerminalBack() throws IOException {
        Guest guest = inBattle(Guest.inTerminal(host.line()));
        host.type("quit");
        assertThat(guest.exitStatus()).isZero();
        assertThat(guest.raw()).contains("Ann has stopped hosting.\r\n");
        assertGivenBack(guest);
    }

    @ParameterizedTest
    @CsvSource({"fr_FR.UTF-8, Ann vous invite", "pl, Ann zaprasza", "de_DE.UTF-8, Ann invites"})
    void theLanguageFollowsTheGuestsLocaleAlsoOnComingBack(String locale, String greeting) throws IOException {
        new Guest(host.line(), shell -> shell.setEnv("LANG", locale))
                .await(greeting)
                .agree();
        host.await("joins the game");
        new Guest(host.line(), shell -> shell.setEnv("LC_ALL", "fr_CA.UTF-8")).await("Placez votre");
    }

    @Test
    void theGuestsOptionsChangeTheFrontEnd() throws IOException {
        Guest guest = Guest.inTerminal(host.line()).await("Ann invites you");
        guest.type("options", "3", "2", "4", "1", "back")
                .await("Commands: options")
                .agree()
                .type("auto")
                .await("Bravo");
        assertGivenBack(guest);
        assertThat(guest.screen()).doesNotContain("■", "·");
    }

    @Test
    void aWindowTooSmallSaysSoUntilItGrows() throws IOException {
        Guest guest = Guest.inTerminal(host.line()).await("Ann invites you");
        guest.resize(40, 10).await("too small");
        guest.resize(100, 30).await("Ann invites you");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whatTheGuestReceivesIsTheSameWhereverTheHostsShipsLie(boolean inTerminal) throws IOException {
        assertThat(receivedAgainst(inTerminal, "a1 right", "a2 right"))
                .isEqualTo(receivedAgainst(inTerminal, "a1 down", "c3 right"));
    }

    /** The guest hits a1 and misses e4 in both games. A pipe's every byte counts, and a terminal's screen at each turn. */
    private List<String> receivedAgainst(boolean inTerminal, String... hiddenShips) throws IOException {
        try (RunningHost twin = new RunningHost(Files.createTempDirectory(folder, "twin"))) {
            twin.place(hiddenShips).keepFleet().await("Waiting for Player 2");
            Guest guest = inTerminal ? Guest.inTerminal(twin.line()) : Guest.onPipes(twin.line());
            List<String> received = new ArrayList<>();
            guest.type("options", "animation", "2", "back", "y", "e1 down", "", "a4 right", "", "")
                    .await("Waiting for Ann to fire");
            for (String cell : List.of("a1", "e4")) {
                twin.type(cell);
                guest.await("Ann fires at " + cell)
                        .await("your shot")
                        .type("hint")
                        .await("Hint");
                received.add(inTerminal ? guest.frameWith("Hint") : "");
                guest.fire(cell).await("Player 2 fires at " + cell);
                twin.await("Player 2 fires at " + cell);
            }
            guest.type("quit").exitStatus();
            received.add(inTerminal ? "" : guest.raw());
            return received;
        }
    }
}
