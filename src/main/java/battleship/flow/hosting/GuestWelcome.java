package battleship.flow.hosting;

import battleship.flow.Command;
import battleship.flow.Phase;
import battleship.flow.Session;
import battleship.flow.scene.View;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.flow.setup.Welcome;
import java.util.Optional;

/**
 * Keeps the guest's welcome and options screens up to date with the host's name and the connection's language.
 *
 * @param language the language that the guest's SSH client sent, if it sent one
 */
public record GuestWelcome(String hostName, Optional<Language> language) {
    /** Returns the phase with this name and language, or the same object if nothing needs to change. */
    public Phase update(Phase phase) {
        if (phase.playing() != null) {
            return phase;
        }
        Settings settings = phase.session().settings();
        Language spoken = language.filter(unused -> !settings.remembered().containsKey(Setting.LANGUAGE.key()))
                .orElse(settings.language());
        boolean translated = spoken != settings.language();
        if (!translated && hostName.equals(settings.players().get(Session.HOST).name())) {
            return phase;
        }
        Welcome welcome = new Welcome(phase.session()
                .with(settings.offering(Setting.LANGUAGE, spoken))
                .withHostNamed(hostName));
        if (phase.view() instanceof View.Options) {
            return translated ? welcome.on(Command.OPTIONS).next() : phase;
        } else if (phase instanceof AwaitingGame) {
            return new AwaitingGame(welcome);
        }
        return phase instanceof Welcome ? welcome : phase;
    }
}
