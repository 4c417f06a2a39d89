package battleship.cli;

import battleship.record.library.LatestGames;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Goes on with a saved game. */
@Command(name = "resume")
final class ResumeCommand implements Runnable {
    @Mixin
    private final GameArgument game = new GameArgument();

    @Mixin
    private final SaveOptions saving = new SaveOptions();

    @Mixin
    private final DisplayOptions display = new DisplayOptions();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    private final Environment environment;

    ResumeCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public void run() {
        Path file = game.file(environment)
                .or(() -> environment.dataFolder().flatMap(LatestGames::latestUnfinished))
                .orElseThrow(() -> Failure.file("games.noneUnfinished"));
        new GameLauncher(environment, common, display).resume(file, saving);
    }
}
