package battleship.cli;

import battleship.record.library.LatestGames;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Reviews a saved game. */
@Command(name = "replay")
final class ReplayCommand implements Runnable {
    @Mixin
    private final GameArgument game = new GameArgument();

    @Mixin
    private final DisplayOptions display = new DisplayOptions();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    private final Environment environment;

    ReplayCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public void run() {
        Path file = game.file(environment)
                .or(() -> environment.dataFolder().flatMap(LatestGames::latest))
                .orElseThrow(() -> Failure.file("games.none"));
        new GameLauncher(environment, common, display).replay(file);
    }
}
