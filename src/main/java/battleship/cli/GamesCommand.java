package battleship.cli;

import battleship.record.library.Library;
import battleship.text.Translations;
import battleship.theme.Style;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Lists the saved games. */
@Command(name = "games")
final class GamesCommand implements Runnable {
    @Mixin
    private final DisplayOptions display = new DisplayOptions();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    private final Environment environment;

    GamesCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public void run() {
        Style style = display.style(environment);
        Library library = environment.dataFolder().map(Library::scan).orElse(new Library(List.of(), List.of()));
        new GamesReport(environment, Translations.of(common.language(environment)), style).print(library);
    }
}
