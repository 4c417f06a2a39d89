package battleship.jar;

import static battleship.jar.Pty.control;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Line mode in a terminal: editing, and what must not outlive a secret page. */
@DisabledOnOs(OS.WINDOWS)
class LineTerminalIT {
    private static final String SHIP = "S-S";
    private static final String HOME = "\033[H";
    private static final String ERASE_ROW = "\033[2K\033[B";
    private static final String FORGET_SCROLLBACK = "\033[3J";

    @TempDir
    Path folder;

    private Pty start(String type, int rows) throws Exception {
        return Launch.in(folder, "--plain", "--ascii", "--color", "never", "--size", "10", "--ships", "torpedo-boat=1")
                .variable("TERM", type)
                .inTerminal(80, rows);
    }

    private static void placeAtC3(Pty game) throws Exception {
        game.await("(y/n)").answer("y").await("ship 1 of 1:");
        game.answer("c3 right").await("Keep it").answer("y").await("Press Enter to go on.");
        assertThat(game.screen()).contains(SHIP);
    }

    @Test
    void aWholeGameIsPlayedWithCompletionAndReplayed() throws Exception {
        try (Pty game = start("xterm-256color", 24)) {
            game.await("(y/n)").send(control('x') + control('e'));
            game.answer("x".repeat(70_000)).await("too long");
            game.answer("y").await("ship 1 of 1:").send("a1 ri" + Pty.TAB).await("a1 right");
            game.answer("").await("Keep it").answer("").await("go on.");
            game.answer("").await("take the keyboard").answer("").await("ship 1 of 1:");
            game.send(Pty.pasted("x".repeat(70_000))).await("too long");
            game.send(Pty.pasted("j9\rdown\r")).await("j9 down");
            game.answer("").await("Keep it").answer("").await("go on.");
            game.answer("").await("your shot").answer("j9\rb5\rj10").await("Player 1 wins");
            game.answer("rev" + Pty.TAB).await("Move 1 of 3:").answer("play").await("End of the review");
            assertThat(game.answer("quit").exitStatus()).isZero();
            assertThat(game.raw()).doesNotContain("Exception", "WARNING");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"xterm-256color", "linux", "unheard-of"})
    void nothingOfAFleetOutlivesItsPage(String type) throws Exception {
        try (Pty game = start(type, 24)) {
            placeAtC3(game);
            game.send("c3 right" + control('u') + control('l') + "\r\r\r").await("take the keyboard");
            assertThat(game.screen()).doesNotContain(SHIP, "c3");
            int handOver = game.raw().length();

            game.answer("").await("Player 2, send player 1 away");
            game.await("ship 1 of 1:").send(Pty.UP + Pty.UP + control('y') + control('r') + "right" + control('g'));
            game.send(control('u') + "!!\r").await("not a place");
            assertThat(game.raw().substring(handOver)).doesNotContain(SHIP, "c3");

            game.answer("auto").await("go on.").answer("").await("your shot");
            game.answer("menu").await("your choice").send("1\r\r\r").await("look away");
            assertThat(game.rawSinceInput()).doesNotContain(SHIP);
            game.answer("").await("c3-d3").await("return to the battle");
            game.answer("").awaitRaw("your shot");
            assertThat(game.screen()).doesNotContain(SHIP, "c3");
            assertThat(game.answer("quit").exitStatus()).isZero();

            assertNoShipReachedTheScrollback(game.raw());
            assertThat(game.raw()).doesNotContain(FORGET_SCROLLBACK, "Exception", "WARNING");
        }
    }

    /** Each page with a ship starts at the top, neither scrolls nor is cleared, and is then erased row by row. */
    private static void assertNoShipReachedTheScrollback(String raw) {
        for (int ship = raw.indexOf(SHIP); ship >= 0; ship = raw.indexOf(SHIP, ship + 1)) {
            int end = raw.indexOf(HOME, ship);
            assertThat(raw.substring(raw.lastIndexOf(HOME, ship), end).lines()).hasSizeLessThan(24);
            assertThat(raw.substring(end)).startsWith(HOME + ERASE_ROW.repeat(24));
        }
    }

    @Test
    void aLongLineThatScrollsAFleetAwayTakesTheScrollbackWithIt() throws Exception {
        try (Pty game = start("vt100", 19)) {
            placeAtC3(game);
            assertThat(game.raw()).doesNotContain(FORGET_SCROLLBACK);
            game.send("x".repeat(400) + "#").await("#");
            assertThat(game.send(control('c')).exitStatus()).isEqualTo(130);
            assertThat(game.rawSinceInput()).contains(FORGET_SCROLLBACK);
        }
    }

    @Test
    void aDumbTerminalScrollsTheFleetAwayAndDropsKeysTypedAhead() throws Exception {
        try (Pty game = start("dumb", 24)) {
            placeAtC3(game);
            game.send("\r\r\r").await("take the keyboard");
            assertThat(game.screen()).contains("cannot erase").doesNotContain(SHIP);
            assertThat(game.answer("quit").exitStatus()).isZero();
            assertThat(game.raw()).doesNotContain("\033", "send player 1 away");
        }
    }
}
