package battleship.cli;

import battleship.cli.arguments.Arguments;
import battleship.flow.report.Block;
import battleship.flow.report.Records;
import battleship.record.GameLibrary;
import battleship.record.GameList;
import battleship.terminal.Console;
import battleship.text.BlockLines;
import battleship.text.HistoryText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Style;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The {@code games} command. It prints the saved games and each player's totals as tables. */
final class GamesReport {
    private static final Duration UNNOTICED_WAIT = Duration.ofMillis(800);

    private final Environment environment;
    private final Translations texts;
    private final Style style;

    GamesReport(Arguments arguments) {
        this.environment = arguments.environment();
        this.texts = Translations.of(arguments.language());
        this.style = arguments.style();
    }

    void print() {
        ProgressBar progress =
                new ProgressBar(environment, style, texts.say("progress.READING_GAMES") + " ", UNNOTICED_WAIT, false);
        GameList list = new GameLibrary(environment.dataFolder()).list(progress::update);
        progress.erase();
        if (list.isTooLong()) {
            throw Failure.unreadable(
                    list.unreadable().get(0).file(), list.unreadable().get(0).cause());
        }
        Console console = environment.console();
        BlockLines layout = new BlockLines(console == null ? Integer.MAX_VALUE : console.columns());
        for (Block block : BlockLines.spaced(blocks(list))) {
            layout.lines(block)
                    .forEach(line -> environment.out().println(style.paint(line.text(), Ink.of(line.tone()))));
        }
    }

    private List<Block> blocks(GameList list) {
        HistoryText history = new HistoryText(texts);
        List<Block> blocks = new ArrayList<>();
        int games = list.games().size();
        if (games > 0) {
            blocks.add(
                    history.table(list, IntStream.rangeClosed(1, games).boxed().toList()));
            blocks.addAll(Records.of(list).tables(texts, false));
        }
        list.unreadable().forEach(bad -> blocks.add(new Block.Paragraph(history.unreadable(bad), Block.Tone.WARNING)));
        blocks.add(new Block.Paragraph(texts.say(games == 0 ? "games.none" : "games.how")));
        return blocks;
    }
}
