package battleship.cli;

import battleship.flow.Dialogue;
import battleship.flow.GameSeeds;
import battleship.flow.Series;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.settings.Opponent;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.flow.settings.Toggle;
import battleship.hosting.Host;
import battleship.hosting.HostOnRequest;
import battleship.hosting.HostOptions;
import battleship.hosting.ListenAddress;
import battleship.hosting.LocalAddress;
import battleship.hosting.PortUnavailable;
import battleship.loop.EffectRunner;
import battleship.loop.HistoryRunner;
import battleship.loop.LocalDriver;
import battleship.loop.RememberedChoices;
import battleship.record.GameRecord;
import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import battleship.record.library.History;
import battleship.record.library.Library;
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
        Series series = Series.begin(recalled.settings(), seeds(rules), environment.clock(), unfinished());
        try (Autosave autosave = saving.autosave(environment)) {
            Dialogue dialogue = Dialogue.welcome(series).warnedOf(recalled.warnings());
            EffectRunner runner = runner(autosave, choices, rules.seed != null);
            try (LocalTerminal terminal = new LocalTerminal(environment, display);
                    HostOnRequest driver = new HostOnRequest(
                            new LocalDriver(dialogue, runner),
                            () -> open(defaultHosting(), dialogue, runner, terminal))) {
                terminal.run(driver, runner::readAhead);
            }
        }
    }

    void host(HostOptions options, RuleOptions rules, PlayerOptions players, SaveOptions saving) {
        RememberedChoices choices = rememberedChoices(rules.seed != null);
        RememberedChoices.Recalled recalled =
                choices.recall(rules.settings(defaults(), players).given(Setting.OPPONENT, Opponent.GUEST));
        Series series = Series.begin(recalled.settings(), seeds(rules), environment.clock(), null)
                .hosting();
        try (Autosave autosave = saving.autosave(environment)) {
            host(
                    options,
                    Dialogue.host(series).warnedOf(recalled.warnings()),
                    runner(autosave, choices, rules.seed != null));
        }
    }

    void host(HostOptions options, Path file, SaveOptions saving) {
        RememberedChoices choices = rememberedChoices(false);
        try (Autosave autosave = saving.autosave(environment)) {
            GameRecord record = autosave.resume(file);
            if (!record.isBetweenHumans()) {
                throw Failure.file("host.againstComputer", file);
            }
            host(
                    options,
                    onRecord(choices, series -> Dialogue.resume(series.hosting(), record)),
                    runner(autosave, choices, false));
        } catch (UnreadableFile e) {
            throw Failure.unreadable(file, e);
        }
    }

    private void host(HostOptions options, Dialogue dialogue, EffectRunner runner) {
        try (LocalTerminal terminal = new LocalTerminal(environment, display);
                Host host = open(options, dialogue, runner, terminal)) {
            terminal.run(host.driver(), runner::readAhead);
        } catch (PortUnavailable e) {
            throw Failure.port(e);
        }
    }

    private static Host open(HostOptions options, Dialogue dialogue, EffectRunner runner, LocalTerminal terminal)
            throws PortUnavailable {
        Host host = new Host(options, dialogue, runner, terminal::wake);
        terminal.becomeWakeable();
        return host;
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
            run(onRecord(choices, series -> Dialogue.resume(series, record)), runner(autosave, choices, false));
        } catch (UnreadableFile e) {
            throw Failure.unreadable(file, e);
        }
    }

    void replay(Path file) {
        try {
            GameRecord record = RecordReader.read(file);
            run(
                    onRecord(rememberedChoices(false), series -> Dialogue.replay(series, record)),
                    new EffectRunner(Autosave.off()));
        } catch (UnreadableFile e) {
            throw Failure.unreadable(file, e);
        }
    }

    private void run(Dialogue dialogue, EffectRunner runner) {
        try (LocalTerminal terminal = new LocalTerminal(environment, display)) {
            terminal.run(new LocalDriver(dialogue, runner), runner::readAhead);
        }
    }

    private EffectRunner runner(Autosave autosave, RememberedChoices choices, boolean seeded) {
        History history = new History(environment.dataFolder().orElse(null));
        return new EffectRunner(autosave, choices, new HistoryRunner(history, isScripted(seeded)));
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
    private Dialogue onRecord(RememberedChoices choices, Function<Series, Dialogue> opening) {
        RememberedChoices.Recalled recalled = choices.recall(defaults());
        Series series =
                Series.begin(recalled.settings(), GameSeeds.drawn(RuleOptions.randomSeed()), environment.clock(), null);
        return opening.apply(series).warnedOf(recalled.warnings());
    }

    private @Nullable UnfinishedGame unfinished() {
        Path folder = environment.dataFolder().orElse(null);
        SavedGame game =
                folder == null ? null : Library.recentUnfinished(folder).orElse(null);
        return game == null ? null : new UnfinishedGame(game.file(), game.players());
    }
}
