package battleship.cli;

import battleship.record.library.GameList;
import battleship.record.library.RecordFolder;
import battleship.text.Translations;
import battleship.theme.Style;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Lists the saved games. */
@Command(name = "games")
final class GamesCommand implements Runnable {
    private static final Duration UNNOTICED_WAIT = Duration.ofMillis(800);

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
        ProgressBar progress = new ProgressBar(environment, style, UNNOTICED_WAIT, false);
        GameList list = new RecordFolder(environment.dataFolder().orElse(null)).list(progress::update);
        progress.erase();
        new GamesReport(environment, Translations.of(common.language(environment)), style).print(list);
    }
}
