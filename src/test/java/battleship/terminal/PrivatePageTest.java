package battleship.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringWriter;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PrivatePageTest {
    private static final String ERASE_SCROLLBACK = "\033[3J";

    private static final String FRAME_END = "\033[?2026l";

    private final StringWriter sent = new StringWriter();

    private RemoteDisplay showing(String type, boolean secret) {
        RemoteDisplay display = new RemoteDisplay(type, sent, 100, 40);
        display.take(true);
        display.drawFrame("");
        display.setSecret(secret);
        return display;
    }

    private String afterResize(RemoteDisplay display, int columns, int rows) {
        sent.getBuffer().setLength(0);
        display.resize(columns, rows);
        display.take(true);
        display.drawFrame("");
        return sent.toString();
    }

    @ParameterizedTest
    @CsvSource({
        "xterm-256color, , ALTERNATE_SCREEN",
        "tmux-256color, , ALTERNATE_SCREEN",
        "screen-256color, TMUX, ALTERNATE_SCREEN",
        "screen.xterm-256color, , GNU_SCREEN",
        "xterm, STY, GNU_SCREEN",
        "vt100, TMUX, MAIN_SCREEN",
        "linux, , MAIN_SCREEN",
        "unheard-of, , MAIN_SCREEN"
    })
    void onlyAKnownTerminalIsTrusted(String type, @Nullable String variable, PrivatePage.Kind kind) {
        assertThat(PrivatePage.Kind.of(type, variable == null ? Map.of() : Map.of(variable, "1")))
                .isEqualTo(kind);
    }

    @ParameterizedTest
    @ValueSource(strings = {"screen", "vt100"})
    void whatWasInSightIsScrolledAwayBeforeAnythingIsErased(String type) {
        showing(type, false);
        assertThat(sent.toString().split("\033\\[2K", -1)[0]).contains("\r\n".repeat(40));
    }

    @ParameterizedTest
    @CsvSource({"vt100, 60, 40", "linux, 100, 24", "linux, 120, 24", "screen, 80, 24", "vt100, 100, 40"})
    void aWindowThatMayHaveShrunkOverASecretLosesItsScrollback(String type, int columns, int rows) {
        assertThat(afterResize(showing(type, true), columns, rows)).endsWith(ERASE_SCROLLBACK + FRAME_END);
    }

    @ParameterizedTest
    @CsvSource({"0, true", "1999, true", "2000, false"})
    void aResizeCountsForTwoSecondsAfterTheSecretHasGone(int millis, boolean counts) {
        AtomicLong clock = new AtomicLong();
        PrivatePage page = new PrivatePage(PrivatePage.Kind.MAIN_SCREEN, clock::get);
        page.open(40);
        page.setSecret(true);
        page.setSecret(false);
        clock.set(TimeUnit.MILLISECONDS.toNanos(millis));
        page.noteScroll();
        assertThat(page.open(24).endsWith(ERASE_SCROLLBACK)).isEqualTo(counts);
    }

    @Test
    void gnuScreenIsFilledWithBlankLines() {
        assertThat(afterResize(showing("screen", true), 80, 25)).contains("\033[25S".repeat(4000));
    }

    @Test
    void theScrollbackStaysWhenNoSecretCanBeInIt() {
        assertThat(afterResize(showing("xterm", true), 80, 24)).doesNotContain(ERASE_SCROLLBACK);
        assertThat(afterResize(showing("screen", false), 80, 24)).doesNotContain(ERASE_SCROLLBACK);
        assertThat(afterResize(showing("screen", true), 120, 40)).doesNotContain(ERASE_SCROLLBACK);
    }

    @Test
    void aClosedDisplayIsGivenBackOnceAndDrawsNoMore() {
        RemoteDisplay display = showing("xterm", true);
        display.close();
        display.take(true);
        display.drawFrame("ship");
        display.write("ship");
        display.close();
        assertThat(sent.toString()).endsWith("\033[?1049l").containsOnlyOnce("\033[?25h");
    }
}
