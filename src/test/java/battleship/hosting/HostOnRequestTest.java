package battleship.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Dialogue;
import battleship.flow.Typist;
import battleship.flow.scene.Question;
import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import battleship.loop.Driver;
import battleship.loop.EffectRunner;
import battleship.loop.LocalDriver;
import battleship.record.store.Autosave;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import org.junit.jupiter.api.Test;

class HostOnRequestTest {
    private static final ListenAddress LOOPBACK =
            ListenAddress.at(InetAddress.getLoopbackAddress(), List.of()).orElseThrow();

    private int opened;

    private HostOnRequest welcome(Integer... ports) {
        Dialogue dialogue = Dialogue.welcome(Typist.series(Settings.defaults(Language.EN), 1));
        EffectRunner runner = new EffectRunner(Autosave.off());
        HostOptions options = new HostOptions(LOOPBACK, List.of(ports), null);
        return new HostOnRequest(new LocalDriver(dialogue, runner), () -> {
            opened++;
            return new Host(options, dialogue, runner, () -> {});
        });
    }

    private static TypedSide chooseGuest(Driver driver) {
        return new TypedSide(driver).type("options", "1", "5", "back");
    }

    @Test
    void anOrdinaryGameOpensNoPort() {
        try (HostOnRequest driver = welcome(0)) {
            assertThat(new TypedSide(driver)
                            .startWithDefaults()
                            .keepTwoRandomFleets()
                            .question())
                    .isEqualTo(Question.SHOT);
            assertThat(opened).isZero();
        }
    }

    @Test
    void theLastOpponentOfTheWelcomeIsAGuest() throws IOException {
        try (HostOnRequest driver = welcome(0)) {
            TypedSide host = chooseGuest(driver).startWithDefaults();
            assertThat(host.told()).contains("The host key could not be stored");
            Guest guest = Guest.onPipes(Guest.Line.in(host.scene().invitation().command()));
            guest.agree().keepRandomFleet().await("Waiting for Player 1");
            assertThat(host.keepRandomFleet().question()).isEqualTo(Question.SHOT);
        }
    }

    @Test
    void aPortThatIsTakenGivesWayToTheNextOrIsReported() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                HostOnRequest flexible = welcome(taken.getLocalPort(), 0);
                HostOnRequest strict = welcome(taken.getLocalPort())) {
            Guest.Line line = Guest.Line.in(chooseGuest(flexible)
                    .startWithDefaults()
                    .scene()
                    .invitation()
                    .command());
            assertThat(line.port()).isNotEqualTo(taken.getLocalPort());
            Guest.onPipes(line).await("invites you");
            TypedSide refused = chooseGuest(strict).startWithDefaults();
            assertThat(refused.told()).startsWith("Port " + taken.getLocalPort() + " cannot be opened");
            assertThat(refused.question()).isEqualTo(Question.SHIP_SET);
        }
    }
}
