package battleship.cli;

import battleship.flow.Autosave;
import battleship.flow.Dialogue;
import battleship.flow.FrontEnd;
import battleship.flow.Progress;
import battleship.flow.Series;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.settings.Settings;
import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import battleship.record.library.Library;
import battleship.record.library.SavedGame;
import battleship.terminal.Console;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The commands that hold a dialogue: playing, {@code resume} and {@code replay}. */
record Sitting(Arguments arguments, Host host) {
    void play() throws Failure {
        Settings settings = new RuleOptions(arguments).settings();
        UnfinishedGame unfinished = unfinished();
        try (Autosave autosave = autosave();
                Console console = host.console()) {
            FrontEnd frontEnd = new DisplayOptions(arguments, host).frontEnd(console);
            frontEnd.play(Dialogue.welcome(series(settings, frontEnd, unfinished), autosave));
        }
    }

    void resume() throws Failure {
        Settings settings = Settings.defaults(arguments.language());
        Path file = arguments.operand().isPresent()
                ? named(arguments.operand().get())
                : host.dataFolder()
                        .flatMap(Library::latestUnfinished)
                        .orElseThrow(() -> Failure.noFile("games.noneUnfinished"));
        try (Autosave autosave = autosave();
                Console console = host.console()) {
            FrontEnd frontEnd = new DisplayOptions(arguments, host).frontEnd(console);
            frontEnd.play(Dialogue.resume(series(settings, frontEnd, null), autosave, file));
        } catch (UnreadableFile e) {
            throw Failure.unreadable(file, e);
        }
    }

    void replay() throws Failure {
        Settings settings = Settings.defaults(arguments.language());
        Path file = arguments.operand().isPresent()
                ? named(arguments.operand().get())
                : host.dataFolder().flatMap(Library::latest).orElseThrow(() -> Failure.noFile("games.none"));
        try (Console console = host.console()) {
            FrontEnd frontEnd = new DisplayOptions(arguments, host).frontEnd(console);
            frontEnd.play(Dialogue.replay(series(settings, frontEnd, null), RecordReader.read(file)));
        } catch (UnreadableFile e) {
            throw Failure.unreadable(file, e);
        }
    }

    private Series series(Settings settings, Progress progress, @Nullable UnfinishedGame unfinished) throws Failure {
        return Series.begin(settings, arguments.seed(), host.clock(), progress, unfinished);
    }

    /** A number names a listed game, unless a file has that name. */
    private Path named(String name) throws Failure {
        Path file = Arguments.path(name);
        if (!name.matches("[0-9]{1,9}") || Files.isRegularFile(file)) {
            return file;
        }
        int number = Integer.parseInt(name);
        List<SavedGame> games =
                host.dataFolder().map(Library::scan).map(Library::games).orElse(List.of());
        if (number < 1 || number > games.size()) {
            throw Failure.noFile("games.noSuchNumber", number);
        }
        return games.get(number - 1).file();
    }

    private Autosave autosave() throws Failure {
        if (arguments.has(Flag.NO_SAVE)) {
            if (arguments.has(Flag.SAVE)) {
                throw Failure.usage("usage.saveTwice");
            }
            return Autosave.off();
        }
        if (arguments.has(Flag.SAVE)) {
            return Autosave.toFile(Arguments.path(arguments.text(Flag.SAVE)));
        }
        return Autosave.inFolder(host.dataFolder().orElse(null));
    }

    private @Nullable UnfinishedGame unfinished() {
        Path folder = host.dataFolder().orElse(null);
        SavedGame game =
                folder == null ? null : Library.recentUnfinished(folder).orElse(null);
        return game == null ? null : new UnfinishedGame(game.file(), game.players());
    }
}
