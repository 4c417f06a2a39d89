package battleship.hosting;

import battleship.flow.Intent;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.loop.Event;
import battleship.loop.FrontEnd;
import battleship.loop.LongWork;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The guest's front end, which is exchanged for another when the guest's options ask for that. */
final class GuestFrontEnd implements FrontEnd {
    private final GuestTerminal terminal;
    private GuestTerminal.@Nullable Appearance appearance;
    private @Nullable FrontEnd current;
    private boolean languageChosen;

    GuestFrontEnd(GuestTerminal terminal) {
        this.terminal = terminal;
    }

    /** A new appearance waits until the options are left, so that the menu does not vanish under the guest's hands. */
    @Override
    public void show(Scene scene) {
        GuestTerminal.Appearance wanted = GuestTerminal.Appearance.of(scene.settings());
        if (appearance == null || (!wanted.equals(appearance) && scene.question() == Question.JOIN)) {
            appearance = wanted;
            current = terminal.frontEnd(wanted);
        }
        current().show(inOwnLanguage(scene));
    }

    /** A guest may come back from another machine. Only a language chosen in the options follows them. */
    private Scene inOwnLanguage(Scene scene) {
        Settings settings = scene.settings();
        languageChosen |= settings.remembered().containsKey(Setting.LANGUAGE.key());
        return terminal.language()
                .filter(language -> !languageChosen && language != settings.language())
                .map(language -> scene.with(settings.offering(Setting.LANGUAGE, language)))
                .orElse(scene);
    }

    private FrontEnd current() {
        return Objects.requireNonNull(current);
    }

    @Override
    public Event await() {
        return current().await();
    }

    @Override
    public Optional<Intent> interpret(Event event) {
        return current().interpret(event);
    }

    @Override
    public void ring() {
        current().ring();
    }

    @Override
    public void reached(LongWork work, int done, int total) {
        current().reached(work, done, total);
    }

    @Override
    public void finish() {
        current().finish();
    }
}
