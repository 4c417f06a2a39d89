package battleship.cli;

import battleship.flow.Dialogue;
import battleship.flow.Series;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.flow.settings.Toggle;
import battleship.loop.EffectRunner;
import battleship.loop.EventQueue;
import battleship.loop.FrontEnd;
import battleship.loop.GameLoop;
import battleship.loop.RememberedChoices;
import battleship.plain.LineMode;
import battleship.plain.io.StreamDevice;
import battleship.plain.io.TerminalDevice;
import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import battleship.record.library.Library;
import battleship.record.library.SavedGame;
import battleship.record.store.Autosave;
import battleship.record.store.SettingsFile;
import battleship.screen.FullScreen;
import battleship.terminal.Console;
import battleship.terminal.Streams;
import battleship.terminal.input.Keyboard;
import battleship.theme.Style;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Wires a dialogue to its saving and its front end, and runs it. */
record GameLauncher(Environment environment, CommonOptions common, DisplayOptions display) {
    void play(RuleOptions rules, PlayerOptions players, SaveOptions saving) {
        RememberedChoices choices = rememberedChoices(rules.seed != null);
RememberedChoices.Recalled recalled = choices.recall(rules.settings(defaults(), players));
Series series = Series.begin(recalled.settings(), rules.seedOrRandom(), environment.clock(), unfinished());
        try (Autosave autosave = saving.autosave(environment)) {
            run(Dialogue.welcome(series, recalled.warnings()), new EffectRunner(autosave, choices));
        }
    }

    void resume(Path file, SaveOptions saving) { RememberedChoices choices = rememberedChoices(false);
        try (Autosave autosave = saving.autosave(environment)) {
            run(Dialogue.resume(seriesForRecord(choices), autosave.resume(file)), new EffectRunner(autosave, choices));
        } catch (UnreadableFile e) {
            throw Failure.unreadable(file, e);
        }
    }

    void replay(Path file) {
        try {
            run(Dialogue.replay(seriesForRecord(rememberedChoices(false)), RecordReader.read(file)), new EffectRunner(Autosave.off()));
        } catch (UnreadableFile e) {
            throw Failure.unreadable(file, e);
        }
    }

    private void run(Dialogue dialogue, EffectRunner runner) {
        try (Console console = environment.console()) {
            new GameLoop(dialogue, frontEnd(console, new EventQueue()), runner).run();
        }
    }

    /** A script must meet the same dialogue on every machine. */
private RememberedChoices rememberedChoices(boolean seeded) { boolean scripted = seeded || environment.console() == null;
return new RememberedChoices(scripted ? null : SettingsFile.locate(environment.variables()::get, environment.properties()::getProperty).orElse(null)); }

private Settings defaults() { Settings settings = RuleOptions.given(Settings.defaults(environment.language()), Setting.LANGUAGE, common.language);
settings = display.noAnimation ? settings.given(Setting.ANIMATION, Toggle.OFF) : settings;
return display.bell ? settings.given(Setting.BELL, Toggle.ON) : settings; }

    /** The record brings its own rules and seed. */
    private Series seriesForRecord(RememberedChoices choices) { return Series.begin(choices.recall(defaults()).settings(), RuleOptions.randomSeed(), environment.clock(), null); }

    private FrontEnd frontEnd(@Nullable Console console, EventQueue events) {
        Style style = display.gameStyle(environment);
        if (console == null) {
            boolean attended = environment.variable("TERM").startsWith("dumb") && Streams.isTerminal();
            if (attended) { Keyboard.listen(environment.in(), events::post); }
            return new LineMode(new StreamDevice(environment.in(), environment.out(), attended), events, style, display.speech);
        }
        FrontEnd frontEnd = display.speech || display.plain
                ? new LineMode(new TerminalDevice(console), events, style, display.speech)
                : new FullScreen(console, events, style, display.usesMouse(console));
        console.listen(events::post);
        return frontEnd;
    }

    private @Nullable UnfinishedGame unfinished() {
        Path folder = environment.dataFolder().orElse(null);
        SavedGame game = folder == null ? null : Library.recentUnfinished(folder).orElse(null);
        return game == null ? null : new UnfinishedGame(game.file(), game.players());
    }
}
