package battleship.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The full screen of the built jar, in a pseudo-terminal. */
@DisabledOnOs(OS.WINDOWS)
class FullScreenIT {
    /** The number of row 2 and the first of a ship on a2: in blocks or in symbols. */
    private static final Pattern SHIP = Pattern.compile(" 2 [ ·]{0,4}[▁-▟◄<]");

    private static final String HAND_OVER = "take the keyboard";

    @TempDir
    Path folder;

    private Launch launch() {
        return Launch.in(folder, "--size", "10", "--ships", "torpedo-boat=1", "--save", "game.txt");
    }

    /** Clicks c3 on the rightmost board, which it finds by the labels. */
    private static Pty clickC3(Pty game) throws IOException {
        List<String> rows = game.screen().lines().toList();
        int letters = rowMatching(rows, ".* a +b +c .*");
        String position =
                (rows.get(letters).replaceFirst("(.* a +b +c) .*", "$1").length()) + ";"
                        + (rowMatching(rows, "[ ·]* 3( .*)?") + 1);
        return game.send("\033[<0;" + position + "M\033[<0;" + position + "m");
    }

    private static int rowMatching(List<String> rows, String pattern) {
        return rows.indexOf(
                rows.stream().filter(row -> row.matches(pattern)).findFirst().orElseThrow());
    }

    private static Pty awaitShip(Pty game) {
        return game.awaitScreen("a ship on a2", SHIP.asPredicate());
    }

    private static Pty showFleet(Pty game) throws IOException {
        game.await("(y/n)").send(Pty.ENTER).await("ship 1 of 1");
        return awaitShip(game.send(Pty.DOWN + Pty.ENTER).await("Bravo"));
    }

    private static void assertGivenBack(Pty game) {
        String raw = game.raw();
        for (String mode : List.of("1049", "1002", "1003", "1004", "1006", "2004")) {
            assertThat(raw).contains("\033[?" + mode + "h");
            assertThat(raw.lastIndexOf("\033[?" + mode + "l"))
                    .as(mode)
                    .isGreaterThan(raw.lastIndexOf("\033[?" + mode + "h"));
        }
        assertThat(raw.lastIndexOf("\033[?25h")).isGreaterThan(raw.lastIndexOf("\033[?25l"));
        assertThat(game.screen()).doesNotContainPattern(SHIP).doesNotContain("Exception");
    }

    @Test
    void twoPeoplePlayToTheEndWithKeysClicksAndAResize() throws Exception {
        try (Pty game = launch().inTerminal(80, 24)) {
            showFleet(game).send(Pty.ENTER).await(HAND_OVER).send(Pty.ENTER).await("Player 2 places");
            clickC3(game.await("ship 1 of 1")).await("Bravo").send(Pty.ENTER).await("the game begins");
            clickC3(game.await("your shot")).await("c3: hit").await("Player 2, your shot");
            game.resize(30, 8).await("too small").resize(100, 30).await("Player 2, your shot");
            game.send(Pty.RIGHT + Pty.ENTER).await("b1: miss").answer("d3").await("Player 1 wins!");
            assertThat(game.answer("n").exitStatus()).isZero();
            assertGivenBack(game);
        }
        assertThat(folder.resolve("game.txt")).content().contains("place 1 torpedo-boat a2 right", "fire 1 d3 sunk");
    }

    @Test
    void keysTypedAheadOrPastedDoNotPassTheHandOver() throws Exception {
        try (Pty game = launch().inTerminal(80, 24)) {
            showFleet(game).send("\r\r\rauto\r\r").await(HAND_OVER);
            game.send(Pty.pasted("\r\rpasted")).await("pasted");
            assertThat(game.screen()).contains(HAND_OVER).doesNotContainPattern(SHIP);
        }
    }

    @Test
    void aScriptFiresBySendingEnterAsSoonAsItSeesThePrompt() throws Exception {
        Launch launch = Launch.in(
                folder,
                "--vs easy --turns salvo --size 10 --ships cruiser=2 --no-animation --save game.txt".split(" "));
        try (Pty game = launch.inTerminal(80, 24)) {
            game.await("(y/n)").send("y\rauto\r\r").await("salvo");
            game.send(Pty.RIGHT + Pty.ENTER + Pty.RIGHT + Pty.ENTER).await("Fire!");
            game.send(Pty.ENTER).await("Computer fires");
            assertThat(game.answer("quit").exitStatus()).isZero();
        }
        assertThat(folder.resolve("game.txt")).content().contains("fire 1 b1", "fire 1 c1");
    }

    @ParameterizedTest
    @CsvSource({"c, 130", "d, 0", "TERM, 143", "HUP, 129"})
    void theTerminalIsGivenBackHoweverTheGameEnds(String way, int status) throws Exception {
        try (Pty game = launch().inTerminal(80, 24)) {
            showFleet(game);
            Pty ended = way.length() == 1 ? game.send(Pty.control(way.charAt(0))) : game.signal(way);
            assertThat(ended.exitStatus()).isEqualTo(status);
            assertGivenBack(game);
        }
    }

    @Test
    void controlZGivesTheTerminalBackUntilTheGameIsContinued() throws Exception {
        try (Pty game = launch().underShell().inTerminal(80, 24)) {
            assertGivenBack(showFleet(game).send(Pty.control('z')).await("stopped"));
            awaitShip(game.answer("")).send(Pty.ENTER).await(HAND_OVER);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"vt100", "linux", "no-such-terminal"})
    void withoutAnAlternateScreenNothingScrollsOrClearsOnceAShipIsDrawn(String type) throws Exception {
        try (Pty game = launch().variable("TERM", type).inTerminal(80, 24)) {
            showFleet(game).send(Pty.ENTER).await(HAND_OVER);
            assertThat(game.screen()).doesNotContainPattern(SHIP);
            assertThat(game.raw().substring(game.raw().indexOf("Hello"))).doesNotContain("\n", "\033[2J", "\033[J");
            assertThat(game.raw()).doesNotContain("\033[?1049h", "Exception", "WARNING");
        }
    }
}
