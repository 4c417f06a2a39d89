package battleship.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The program without a subcommand: plays. */
@Command(name = Commands.PROGRAM)
final class PlayCommand implements Runnable {
    @Mixin
    private final PlayerOptions players = new PlayerOptions();

    @Mixin
    private final RuleOptions rules = new RuleOptions();

    @Mixin
    private final SaveOptions saving = new SaveOptions();

    @Mixin
    private final DisplayOptions display = new DisplayOptions();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    private final Environment environment;

    PlayCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public void run() {
        new GameLauncher(environment, common, display).play(rules, players, saving);
    }
}
