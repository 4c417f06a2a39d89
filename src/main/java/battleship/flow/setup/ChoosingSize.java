package battleship.flow.setup;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Session;
import battleship.flow.Step;
import battleship.flow.scene.Message;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Size;
import battleship.layout.Fit;

/** Asks for the size of the ocean. */
public record ChoosingSize(Session session) implements Phase {
    public static Step open(Session session) {
        return session.settings().isAnswered(Setting.SIZE)
                ? ChoosingShips.open(session)
                : Step.to(new ChoosingSize(session));
    }

    /** Starts the setup again for {@code new}. Every question is asked, with the last answers as defaults. */
    public static Step startOver(Session session) {
        return Step.to(new ChoosingSize(session.with(session.settings().askingEverything())));
    }

    @Override
    public Prompt prompt() {
        Prompt prompt = Prompt.of(Question.SIZE, session.rules().size());
        return (canGoBack() ? prompt.offering(Command.BACK) : prompt).answeredBy(Command.ENTER);
    }

    @Override
    public View view() {
        return new View.OceanSize(session.rules());
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.ENTER) {
            return accept(session.rules().size());
        }
        if (intent instanceof Intent.Dimensions asked) {
            return Size.ifValid(asked.width(), asked.height())
                    .map(this::accept)
                    .orElseGet(() -> stay(Message.problem("sizeOutOfRange")));
        }
        if (intent instanceof Intent.Offer offer) {
            return Step.to(new ChoosingSize(session.with(session.settings().offering(offer.rules()))));
        }
        return intent == Command.BACK && canGoBack() ? Step.to(new Welcome(session)) : reject(intent);
    }

    /** A host cannot go back to the welcome screen, because it would offer other opponents. */
    private boolean canGoBack() {
        return session.remote() == null;
    }

    private Step accept(Size size) {
        Settings sized = session.settings().with(Setting.SIZE, size);
        // If the command line gave the ships, they are not asked for, so the size must suit them.
        Fit fit = sized.isAnswered(Setting.SHIPS) ? Fit.of(sized.rules()) : Fit.FITS;
        return fit == Fit.FITS ? ChoosingShips.open(session.with(sized)) : stay(Message.fit(sized.rules(), fit));
    }
}
