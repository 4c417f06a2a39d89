package battleship.cli;

import battleship.flow.Dialogue;
import battleship.flow.Series;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.settings.Settings;
import battleship.loop.EffectRunner;
import battleship.loop.EventQueue;
import battleship.loop.FrontEnd;
import battleship.loop.GameLoop;
import battleship.plain.LineMode;
import battleship.plain.io.StreamDevice;
import battleship.plain.io.TerminalDevice;
import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import battleship.record.library.Library;
import battleship.record.library.SavedGame;
import battleship.record.store.Autosave;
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
        Series series = Series.begin(rules.settings(defaults(), players), rules.seedOrRandom(), environment.clock(), unfinished());
        try (Autosave autosave = saving.autosave(environment)) {
            run(Dialogue.welcome(series), new EffectRunner(autosave));
        }
    }

    void resume(Path file, SaveOptions saving) {
        try (Autosave autosave = saving.autosave(environment)) {
            run(Dialogue.resume(seriesForRecord(), autosave.resume(file)), new EffectRunner(autosave));
        } catch (UnreadableFile e) {
            throw Failure.unreadable(file, e);
        }
    }

    void replay(Path file) {
        try {
            run(Dialogue.replay(seriesForRecord(), RecordReader.read(file)), new EffectRunner(Autosave.off()));
        } catch (UnreadableFile e) {
            throw Failure.unreadable(file, e);
        }
    }

    private void run(Dialogue dialogue, EffectRunner runner) {
        try (Console console = environment.console()) {
            new GameLoop(dialogue, frontEnd(console, new EventQueue()), runner).run();
        }
    }

    private Settings defaults() { return Settings.defaults(common.language(environment)); }

    /** The record brings its own rules and seed. */
    private Series seriesForRecord() { return Series.begin(defaults(), RuleOptions.randomSeed(), environment.clock(), null); }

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
