package battleship.cli;

import battleship.flow.Autosave;
import battleship.flow.Dialogue;
import battleship.flow.FrontEnd;
import battleship.flow.Progress;
import battleship.flow.Series;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.settings.Settings;
import battleship.plain.LineMode;
import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import battleship.record.library.Library;
import battleship.record.library.SavedGame;
import battleship.screen.FullScreen;
import battleship.terminal.Console;
import battleship.terminal.Streams;
import battleship.theme.Style;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Wires a dialogue to its settings, its saving and its front end, and runs it. */
record GameLauncher(Environment environment, CommonOptions common, DisplayOptions display) {
    void play(RuleOptions rules, PlayerOptions players, SaveOptions saving) {
        Settings settings = rules.settings(defaults(), players);
        UnfinishedGame unfinished = unfinished();
        try (Autosave autosave = saving.autosave(environment);
                Console console = environment.console()) {
            FrontEnd frontEnd = frontEnd(console);
            Series series = Series.begin(settings, rules.seedOrRandom(), environment.clock(), frontEnd, unfinished);
            frontEnd.play(Dialogue.welcome(series, autosave));
        }
    }

    void resume(Path file, SaveOptions saving) {
        try (Autosave autosave = saving.autosave(environment);
                Console console = environment.console()) {
            FrontEnd frontEnd = frontEnd(console);
            frontEnd.play(Dialogue.resume(seriesForRecord(frontEnd), autosave, file));
        } catch (UnreadableFile e) {
            throw Failure.unreadable(file, e);
        }
    }

    void replay(Path file) {
        try (Console console = environment.console()) {
            FrontEnd frontEnd = frontEnd(console);
            frontEnd.play(Dialogue.replay(seriesForRecord(frontEnd), RecordReader.read(file)));
        } catch (UnreadableFile e) {
            throw Failure.unreadable(file, e);
        }
    }

    private Settings defaults() {
        return Settings.defaults(common.language(environment));
    }

    /** The record brings its own rules and seed. */
    private Series seriesForRecord(Progress progress) {
        return Series.begin(defaults(), RuleOptions.randomSeed(), environment.clock(), progress, null);
    }

    private FrontEnd frontEnd(@Nullable Console console) {
        Style style = display.style(environment);
        if (console == null) {
            return environment.variable("TERM").startsWith("dumb") && Streams.isTerminal()
                    ? LineMode.onDumbTerminal(environment.in(), environment.out(), style, display.speech)
                    : LineMode.on(environment.in(), environment.out(), style, display.speech);
        }
        if (display.speech || display.plain) {
            return LineMode.on(console, style, display.speech);
        }
        return new FullScreen(console, style, display.usesMouse(console));
    }

    private @Nullable UnfinishedGame unfinished() {
        Path folder = environment.dataFolder().orElse(null);
        SavedGame game =
                folder == null ? null : Library.recentUnfinished(folder).orElse(null);
        return game == null ? null : new UnfinishedGame(game.file(), game.players());
    }
}
