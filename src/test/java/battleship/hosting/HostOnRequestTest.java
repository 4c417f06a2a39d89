package battleship.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Dialogue;
import battleship.flow.Typist;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Opponent;
import battleship.loop.Driver;
import battleship.loop.Hosting;
import battleship.loop.RememberedChoices;
import battleship.record.Autosave;
import battleship.record.Records;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class HostOnRequestTest {
    private static final ListenAddress LOOPBACK =
            ListenAddress.at(InetAddress.getLoopbackAddress(), List.of()).orElseThrow();

    private final List<Host> opened = new ArrayList<>();

    @AfterEach
    void closeThePorts() {
        opened.forEach(Host::close);
    }

    private TypedSide playing(Dialogue dialogue, Integer... ports) {
        HostOptions options = new HostOptions(LOOPBACK, List.of(ports), null, List.of(), null);
        Hosting hosting = runner -> {
            Host host = new Host(options, dialogue, runner, () -> {});
            opened.add(host);
            return host.driver();
        };
        return new TypedSide(
                new Driver.Local(dialogue, Typist.runner(Autosave.off(), new RememberedChoices(null), hosting)));
    }

    private TypedSide welcome(Integer... ports) {
        return playing(Dialogue.welcome(Typist.series(Settings.defaults(Language.EN), 1)), ports);
    }

    private static TypedSide chooseGuest(TypedSide atWelcome) {
        return atWelcome
                .openOptions()
                .setOption(Setting.OPPONENT, Opponent.GUEST)
                .type("back");
    }

    @Test
    void anOrdinaryGameOpensNoPort() {
        assertThat(welcome(0).startWithDefaults().keepTwoRandomFleets().question())
                .isEqualTo("ask.SHOT");
        assertThat(opened).isEmpty();
    }

    @Test
    void theLastOpponentOfTheWelcomeIsAGuest() throws IOException {
        TypedSide host = chooseGuest(welcome(0)).startWithDefaults();
        assertThat(host.told()).contains("The host key could not be stored");
        Guest guest = Guest.onPipes(Guest.Line.in(host.scene().invitation().command()));
        guest.agree().keepRandomFleet().await("Waiting for Player 1");
        assertThat(host.keepRandomFleet().question()).isEqualTo("ask.SHOT");
    }

    @Test
    void hostingCanFollowAResumedGame() throws IOException {
        Dialogue resumed = Dialogue.resume(Typist.series(Settings.defaults(Language.EN), 1), Records.duel());
        TypedSide host =
                chooseGuest(playing(resumed, 0).type("new", "y", "back")).startWithDefaults();

        assertThat(host.question()).isEqualTo("ask.PLACE");
        Guest.onPipes(Guest.Line.in(host.scene().invitation().command())).await("invites you");
    }

    @Test
    void aPortThatIsTakenGivesWayToTheNextOrIsReported() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Guest.Line line = Guest.Line.in(chooseGuest(welcome(taken.getLocalPort(), 0))
                    .startWithDefaults()
                    .scene()
                    .invitation()
                    .command());
            assertThat(line.port()).isNotEqualTo(taken.getLocalPort());
            Guest.onPipes(line).await("invites you");
            TypedSide refused = chooseGuest(welcome(taken.getLocalPort())).startWithDefaults();
            assertThat(refused.told()).startsWith("Port " + taken.getLocalPort() + " cannot be opened");
            assertThat(refused.question()).isEqualTo("ask.SHIP_SET");
        }
    }
}
