package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Typist;
import battleship.flow.scene.Invitation;
import battleship.flow.scene.Scene;
import battleship.flow.settings.Language;
import battleship.loop.Event;
import battleship.loop.ScriptedEvents;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.terminal.Input;
import battleship.terminal.RemoteDisplay;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class InvitationBandTest {
    private static final Invitation INVITATION = new Invitation(
            "ssh -p 65535 1234-5678-9012-3456@192.168.100.100",
            "SHA256:f2UdLALd82wIpFCquWeeDPxnSP4oRA2vaod/dmJwc4U",
            false,
            List.of());
    private static final String MOUSE_ON = "\033[?1003h";
    private static final String MOUSE_OFF = "\033[?1003l";

    private final StringWriter sent = new StringWriter();
    private Area window = Area.NONE;

    private FullScreen showing(Scene scene, int columns, int rows) {
        window = new Area(0, 0, columns, rows);
        FullScreen screen = new FullScreen(
                new RemoteDisplay("xterm", sent, columns, rows), new ScriptedEvents(), Tester.COLOUR, true);
        screen.show(scene);
        screen.await();
        return screen;
    }

    private List<String> rows(FullScreen screen) {
        Canvas canvas = screen.model().frame(window, 0).canvas();
        return IntStream.range(0, canvas.area().height())
                .mapToObj(y -> IntStream.range(0, canvas.area().width())
                        .mapToObj(x -> canvas.glyph(x, y))
                        .collect(Collectors.joining())
                        .strip())
                .toList();
    }

    /** What the terminal is sent in response. */
    private String press(FullScreen screen, Input input) {
        sent.getBuffer().setLength(0);
        assertThat(screen.interpret(new Event.Pressed(input, 0, Event.Repeat.NONE)))
                .isEmpty();
        screen.await();
        return sent.toString();
    }

    @ParameterizedTest
    @CsvSource({
        "EN, 60, 20, 10",
        "FR, 60, 20, 25",
        "PL, 60, 20, 10",
        "FR, 80, 24, 10",
        "PL, 80, 24, 25",
        "EN, 200, 60, 10"
    })
    void theLineStandsAloneAboveItsFingerprintOnEveryPageOfAGame(Language language, int columns, int rows, int side) {
        Typist players = Typist.welcomed(language).agree();
        for (String answer : List.of(
                "" + side, "", "auto", "", "", "auto", "", "help", "menu", "back", "a1", "resign", "oui", "replay",
                "summary")) {
            List<String> shown = rows(showing(players.type(answer).scene().inviting(INVITATION), columns, rows));
            assertThat(shown.get(1)).doesNotContain("…");
            assertThat(shown.get(2)).isEqualTo(INVITATION.command());
            assertThat(shown.get(3)).endsWith(INVITATION.fingerprint());
        }
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void everyAddressIsListedWithItsNetwork(Language language) {
        Invitation several = new Invitation(
                INVITATION.command(),
                INVITATION.fingerprint(),
                false,
                List.of(
                        new Invitation.Address("192.168.100.100", Invitation.Network.LOCAL),
                        new Invitation.Address("10.8.0.2", Invitation.Network.VPN),
                        new Invitation.Address("2001:db8:1234:5678:9abc:def0:1234:5678", Invitation.Network.INTERNET)));

        List<String> shown = rows(
                showing(Typist.welcomed(language).startWithDefaults().scene().inviting(several), 80, 24));

        assertThat(String.join(" ", shown.subList(4, 6)))
                .containsSubsequence("192.168.100.100 (", "10.8.0.2 (VPN)", ":1234:5678 (");
    }

    @Test
    void aClickCopiesTheLineAndLendsTheMouseUntilTheNextKey() {
        FullScreen screen =
                showing(Typist.welcomed(Language.EN).startWithDefaults().scene().inviting(INVITATION), 80, 24);
        String encoded = Base64.getEncoder().encodeToString(INVITATION.command().getBytes(StandardCharsets.UTF_8));
        assertThat(press(screen, new Input.Mouse(Input.Mouse.Action.CLICK, 30, 2)))
                .contains("\033]52;c;" + encoded, MOUSE_OFF)
                .doesNotContain(MOUSE_ON);
        assertThat(rows(screen)).anyMatch(row -> row.contains("Copied"));
        assertThat(press(screen, Input.Key.RIGHT)).contains(MOUSE_ON);
    }

    @Test
    void theMouseComesBackWhenTheGuestIsIn() {
        Scene scene = Typist.welcomed(Language.EN).startWithDefaults().scene();
        FullScreen screen = showing(scene.inviting(INVITATION), 80, 24);
        press(screen, new Input.Mouse(Input.Mouse.Action.CLICK, 30, 2));
        screen.show(scene);
        screen.await();
        assertThat(sent.toString()).containsSubsequence(MOUSE_OFF, MOUSE_ON);
    }
}
