package battleship.cli;

import battleship.flow.Dialogue;
import battleship.flow.GameSeeds;
import battleship.flow.Session;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.flow.settings.Toggle;
import battleship.game.Opponent;
import battleship.hosting.HostOptions;
import battleship.hosting.ListenAddress;
import battleship.hosting.LocalAddress;
import battleship.loop.EffectRunner;
import battleship.loop.Hosting;
import battleship.loop.LocalDriver;
import battleship.loop.PortUnavailable;
import battleship.loop.RememberedChoices;
import battleship.record.GameRecord;
import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import battleship.record.library.LatestGames;
import battleship.record.library.RecordFolder;
import battleship.record.library.SavedGame;
import battleship.record.store.Autosave;
import battleship.record.store.SettingsFile;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Wires a dialogue to its saving and its front end, and runs it. */
record GameLauncher(Environment environment, CommonOptions common, DisplayOptions display) {
    void play(RuleOptions rules, PlayerOptions players, SaveOptions saving) {
        RememberedChoices choices = rememberedChoices(rules.seed != null);
        RememberedChoices.Recalled recalled = choices.recall(rules.settings(defaults(), players));
        if (!recalled.settings().aidsInForce().equals(players.aids())) {
            throw Failure.usage("usage.aid");
        }
        Session session = Session.begin(recalled.settings(), seeds(rules), unfinished());
        try (Autosave autosave = saving.autosave(environment)) {
            run(Dialogue.welcome(session).warnedOf(recalled.warnings()), autosave, choices, rules.seed != null, null);
        }
    }

    void host(HostOptions options, RuleOptions rules, PlayerOptions players, SaveOptions saving) {
        RememberedChoices choices = rememberedChoices(rules.seed != null);
        RememberedChoices.Recalled recalled =
                choices.recall(rules.settings(defaults(), players).given(Setting.OPPONENT, Opponent.GUEST));
        Session session = Session.begin(recalled.settings(), seeds(rules), null).hosting();
        try (Autosave autosave = saving.autosave(environment)) {
            run(Dialogue.host(session).warnedOf(recalled.warnings()), autosave, choices, rules.seed != null, options);
        }
    }

    void host(HostOptions options, Path file, SaveOptions saving) {
        RememberedChoices choices = rememberedChoices(false);
        try (Autosave autosave = saving.autosave(environment)) {
            GameRecord record = autosave.resume(file);
            if (!record.isBetweenHumans()) {
                throw Failure.file("host.againstComputer", file);
            }
            run(
                    onRecord(choices, session -> Dialogue.resume(session.hosting(), record)),
                    autosave,
                    choices,
                    false,
                    options);
        } catch (UnreadableFile e) {
            throw Failure.unreadable(file, e);
        }
    }

    private HostOptions defaultHosting() {
        return HostOptions.of(
                ListenAddress.everywhere(LocalAddress.all()),
                null,
                environment.dataFolder().orElse(null));
    }

    void resume(Path file, SaveOptions saving) {
        RememberedChoices choices = rememberedChoices(false);
        try (Autosave autosave = saving.autosave(environment)) {
            GameRecord record = autosave.resume(file);
            run(onRecord(choices, session -> Dialogue.resume(session, record)), autosave, choices, false, null);
        } catch (UnreadableFile e) {
            throw Failure.unreadable(file, e);
        }
    }

    void replay(Path file) {
        try {
            GameRecord record = RecordReader.read(file);
            Dialogue dialogue = onRecord(rememberedChoices(false), session -> Dialogue.replay(session, record));
            try (LocalTerminal terminal = new LocalTerminal(environment, display)) {
                terminal.run(new LocalDriver(dialogue, new EffectRunner(Autosave.off())));
            }
        } catch (UnreadableFile e) {
            throw Failure.unreadable(file, e);
        }
    }

    /** With options it hosts from the start, and without them once the player chooses a guest as the opponent. */
    private void run(
            Dialogue dialogue,
            Autosave autosave,
            RememberedChoices choices,
            boolean seeded,
            @Nullable HostOptions options) {
        RecordFolder folder = new RecordFolder(environment.dataFolder().orElse(null));
        try (LocalTerminal terminal = new LocalTerminal(environment, display)) {
            Hosting onRequest = runner -> terminal.host(defaultHosting(), dialogue, runner);
            EffectRunner runner =
                    new EffectRunner(autosave, choices, folder, isScripted(seeded), environment.clock(), onRequest);
            terminal.run(
                    options == null ? new LocalDriver(dialogue, runner) : terminal.host(options, dialogue, runner));
        } catch (PortUnavailable e) {
            throw Failure.port(e);
        }
    }

    private static GameSeeds seeds(RuleOptions rules) {
        return rules.seed == null ? GameSeeds.drawn(rules.seedOrRandom()) : GameSeeds.given(rules.seedOrRandom());
    }

    /** A script must meet the same dialogue on every machine. */
    private boolean isScripted(boolean seeded) {
        return seeded || (environment.console() == null && !environment.isDumbTerminal());
    }

    private RememberedChoices rememberedChoices(boolean seeded) {
        return new RememberedChoices(
                isScripted(seeded)
                        ? null
                        : SettingsFile.locate(environment.variables()::get, environment.properties()::getProperty)
                                .orElse(null));
    }

    private Settings defaults() {
        Settings settings =
                RuleOptions.given(Settings.defaults(environment.language()), Setting.LANGUAGE, common.language);
        settings = display.noAnimation ? settings.given(Setting.ANIMATION, Toggle.OFF) : settings;
        return display.bell ? settings.given(Setting.BELL, Toggle.ON) : settings;
    }

    /** The record brings its own rules and seed. */
    private Dialogue onRecord(RememberedChoices choices, Function<Session, Dialogue> opening) {
        RememberedChoices.Recalled recalled = choices.recall(defaults());
        Session session = Session.begin(recalled.settings(), GameSeeds.drawn(RuleOptions.randomSeed()), null);
        return opening.apply(session).warnedOf(recalled.warnings());
    }

    private @Nullable UnfinishedGame unfinished() {
        Path folder = environment.dataFolder().orElse(null);
        SavedGame game =
                folder == null ? null : LatestGames.recentUnfinished(folder).orElse(null);
        return game == null ? null : new UnfinishedGame(game.file(), game.players());
    }
}
