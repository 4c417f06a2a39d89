package battleship.hosting;

import battleship.flow.Dialogue;
import battleship.flow.Session;
import battleship.flow.Typist;
import battleship.flow.scene.Board;
import battleship.flow.scene.Invitation;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Opponent;
import battleship.game.Pair;
import battleship.hosting.ssh.Link;
import battleship.loop.Driver;
import battleship.loop.EffectRunner;
import battleship.record.Autosave;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A hosted game without a network, for tests of the host's screen. The host has the longest name allowed. */
public final class HostedGame {
    private static final String NAME = "Maximiliana Wolfeschlegelsteinhausenbergerdorff II";
    private static final Invitation INVITATION = new Invitation(
            "ssh -p 65535 1234-5678-9012-3456@a-long-name-for-the-computer-of-the-host.example.org",
            "SHA256:f2UdLALd82wIpFCquWeeDPxnSP4oRA2vaod/dmJwc4U",
            false,
            List.of());

    private final SharedGame game;
    private final Driver host;
    private @Nullable TypedSide guest;

    public HostedGame(Settings settings, long seed) {
        Session session = Typist.series(
                        settings.given(Setting.OPPONENT, Opponent.GUEST).given(Setting.NAMES, new Pair<>(NAME, "")),
                        seed)
                .hosting();
        this.game = new SharedGame(
                Dialogue.host(session),
                new EffectRunner(Autosave.off()),
                new SharedGame.Terms(INVITATION, List.of(), record -> {}),
                () -> 0);
        this.host = game.seatHost(() -> {});
    }

    public Driver host() {
        return host;
    }

    /** The guest joins if they have not yet, and gives one answer if one is due. */
    public void letGuestPlay() {
        if (guest == null) {
            guest = new TypedSide(game.seatGuest(Optional.empty(), Link.DIRECT, () -> {}));
        }
        switch (guest.scene().question()) {
            case SHOT, SALVO -> guest.type(nextCell(guest.boards().focused()));
            case PLACE -> guest.type("auto");
            case FLEET_READY, SALVO_READY -> guest.pressEnter();
            case FAREWELL -> {}
            default -> guest.type(guest.scene().question().isWaiting() ? new String[0] : new String[] {"oui"});
        }
    }

    /** The first cell in reading order that is neither shot nor aimed at. */
    public static String nextCell(Board board) {
        return board.size().cells().stream()
                .filter(cell ->
                        !board.known().mark(cell).isShot() && !board.aimed().contains(cell))
                .findFirst()
                .orElseThrow()
                .toString();
    }
}
