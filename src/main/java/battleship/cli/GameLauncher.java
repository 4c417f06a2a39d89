package battleship.cli;

import battleship.cli.arguments.Arguments;
import battleship.cli.arguments.Options;
import battleship.flow.Dialogue;
import battleship.flow.GameSeeds;
import battleship.flow.Session;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Opponent;
import battleship.hosting.HostOptions;
import battleship.hosting.ListenAddress;
import battleship.hosting.LocalAddress;
import battleship.loop.Driver;
import battleship.loop.EffectRunner;
import battleship.loop.Hosting;
import battleship.loop.PortUnavailable;
import battleship.loop.RememberedChoices;
import battleship.record.Autosave;
import battleship.record.GameLibrary;
import battleship.record.GameRecord;
import battleship.record.SavedGame;
import battleship.record.SettingsFile;
import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs the interactive commands. Each creates a {@link Dialogue}, and connects it to saving and to the terminal. */
final class GameLauncher {
    private final Arguments arguments;
    private final Environment environment;
    private final GameLibrary library;
    private final boolean scripted;
    private final RememberedChoices choices;

    GameLauncher(Arguments arguments) {
        this.arguments = arguments;
        this.environment = arguments.environment();
        this.library = new GameLibrary(environment.dataFolder());
        // A script ignores the remembered settings, so that it gets the same questions on every machine.
        this.scripted = arguments.has(Options.SEED) || (environment.console() == null && !environment.isDumbTerminal());
        this.choices = new RememberedChoices(
                scripted
                        ? null
                        : SettingsFile.locate(environment.variables()::get, environment.properties()::getProperty)
                                .orElse(null));
    }

    void play() {
        RememberedChoices.Recalled recalled = choices.recall(arguments.settings());
        if (!recalled.settings().aidsInForce().equals(recalled.settings().aids())) {
            throw Failure.usage("usage.aid");
        }
        run(Dialogue.welcome(session(recalled, unfinished())).warnedOf(recalled.warnings()), autosave(), null, library);
    }

    void host() {
        HostOptions options = hostOptions();
        Optional<Path> file = arguments.game();
        if (file.isEmpty()) {
            Dialogue dialogue = open(
                    arguments.settings().given(Setting.OPPONENT, Opponent.GUEST),
                    session -> Dialogue.host(session.hosting()));
            run(dialogue, autosave(), options, library);
        } else if (arguments.has(Options.NAMES) || Options.OF_RULES.stream().anyMatch(arguments::has)) {
            throw Failure.usage("host.rulesOfFile");
        } else {
            resume(file.get(), options);
        }
    }

    void resume() {
        Path file = arguments
                .game()
                .or(() -> library.latestUnfinished().map(SavedGame::file))
                .orElseThrow(() -> Failure.file("games.noneUnfinished"));
        resume(file, null);
    }

    private void resume(Path file, @Nullable HostOptions options) {
        Autosave autosave = autosave();
        try {
            GameRecord game = library.resume(file, autosave);
            if (options != null && !game.isBetweenHumans()) {
                throw Failure.file("host.againstComputer", file);
            }
            Dialogue dialogue = open(
                    arguments.settings(),
                    session -> Dialogue.resume(options == null ? session : session.hosting(), game));
            run(dialogue, autosave, options == null ? null : options.resuming(game), library);
        } catch (UnreadableFile e) {
            throw Failure.unreadable(file, e);
        }
    }

    void replay() {
        Path file = arguments.game().or(library::latest).orElseThrow(() -> Failure.file("games.none"));
        try {
            GameRecord record = RecordReader.read(file);
            Dialogue dialogue = open(arguments.settings(), session -> Dialogue.replay(session, record));
            // The review reads earlier games only if this one was against the rival, which learned from them.
            run(dialogue, Autosave.off(), null, record.isAgainstRival() ? library : new GameLibrary(null));
        } catch (UnreadableFile e) {
            throw Failure.unreadable(file, e);
        }
    }

    private Dialogue open(Settings launch, Function<Session, Dialogue> opening) {
        RememberedChoices.Recalled recalled = choices.recall(launch);
        return opening.apply(session(recalled, null)).warnedOf(recalled.warnings());
    }

    private Session session(RememberedChoices.Recalled recalled, @Nullable UnfinishedGame unfinished) {
        GameSeeds seeds = new GameSeeds(arguments.seedOrRandom(), arguments.has(Options.SEED), 0);
        return Session.begin(recalled.settings(), seeds, unfinished);
    }

    /** Runs the dialogue. With null options the game is local, until the player chooses a guest as the opponent. */
    private void run(Dialogue dialogue, Autosave autosave, @Nullable HostOptions options, GameLibrary games) {
        try (LocalTerminal terminal = new LocalTerminal(arguments)) {
            Hosting onRequest = runner -> terminal.host(hostOptions(), dialogue, runner);
            EffectRunner runner = new EffectRunner(autosave, choices, games, scripted, environment.clock(), onRequest);
            terminal.run(
                    options == null ? new Driver.Local(dialogue, runner) : terminal.host(options, dialogue, runner));
        } catch (PortUnavailable e) {
            throw Failure.port(e);
        }
    }

    private Autosave autosave() {
        Path file = arguments.get(Options.SAVE).orElse(null);
        if (arguments.has(Options.NO_SAVE)) {
            if (file != null) {
                throw Failure.usage("usage.saveTwice");
            }
            return Autosave.off();
        }
        return file == null ? Autosave.inFolder(environment.dataFolder()) : Autosave.toFile(file);
    }

    private HostOptions hostOptions() {
        List<LocalAddress> local = LocalAddress.all();
        ListenAddress address = arguments
                .get(Options.BIND)
                .map(wanted -> ListenAddress.at(wanted, local).orElseThrow(() -> foreignAddress(wanted, local)))
                .orElseGet(() -> ListenAddress.everywhere(local));
        List<String> typed = new ArrayList<>();
        arguments.get(Options.BIND).ifPresent(bound -> typed.addAll(List.of("--bind", bound.getHostAddress())));
        arguments.get(Options.PORT).ifPresent(port -> typed.addAll(List.of("--port", port.toString())));
        arguments.get(Options.ANNOUNCE).ifPresent(outside -> typed.addAll(List.of("--announce", outside.asOption())));
        return HostOptions.of(
                arguments.get(Options.ANNOUNCE).map(address::announcing).orElse(address),
                arguments.get(Options.PORT).orElse(null),
                environment.dataFolder(),
                typed);
    }

    private static Failure foreignAddress(InetAddress wanted, List<LocalAddress> local) {
        List<String> ours = local.stream()
                .filter(own -> !own.address().isLinkLocalAddress())
                .map(own -> LocalAddress.spell(own.address()))
                .sorted()
                .toList();
        return Failure.usage("host.foreignAddress", LocalAddress.spell(wanted), ours.isEmpty() ? "-" : ours);
    }

    private @Nullable UnfinishedGame unfinished() {
        return library.recentUnfinished()
                .map(game -> new UnfinishedGame(game.file(), game.players(), game.match()))
                .orElse(null);
    }
}
