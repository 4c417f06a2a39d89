package battleship.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Prints a completion script for bash and zsh. */
@Command(name = "completion")
final class CompletionCommand implements Runnable {
    @Mixin
    final CommonOptions common = new CommonOptions();

    private final Environment environment;

    CompletionCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public void run() {
        environment.out().print(AutoComplete.bash(Commands.PROGRAM, Commands.all(environment)));
    }
}
