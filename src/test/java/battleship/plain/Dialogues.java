package battleship.plain;

import battleship.flow.Autosave;
import battleship.flow.Dialogue;
import battleship.flow.Series;
import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import battleship.game.Seed;
import battleship.record.format.UnreadableFile;
import battleship.theme.Style;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;

/** Dialogues for line mode to play. */
final class Dialogues {
    static final Style BARE = new Style(Style.Colours.NONE, false);
    static final Settings ENGLISH = Settings.defaults(Language.EN);

    private Dialogues() {}

    static Series series(Settings settings, long seed) {
        Clock clock = Clock.fixed(Instant.EPOCH, ZoneOffset.UTC);
        return Series.begin(settings, new Seed(seed), clock, (done, total) -> {}, null);
    }

    static Dialogue welcome(Settings settings) {
        return Dialogue.welcome(series(settings, 1), Autosave.off());
    }

    /** A battle on 5x4 in which player 1 has a destroyer at a1-c1 and a patrol boat at e4. */
    static Dialogue battle(Path folder, String opponent, String destroyer, String patrolBoat)
            throws IOException, UnreadableFile {
        Path file = Files.writeString(folder.resolve("battle.txt"), """
                battleship 1
                ocean 5x4
                ships destroyer=1 patrol-boat=1
                spacing apart
                turns alternate
                seed 7
                player 1 human
                player 2 %s
                first 1
                place 1 destroyer a1 right
                place 1 patrol-boat e4 right
                place 2 destroyer %s
                place 2 patrol-boat %s right
                """.formatted(opponent, destroyer, patrolBoat));
        return Dialogue.resume(series(ENGLISH, 1), Autosave.off(), file);
    }

    /** All that line mode writes to a pipe. */
    static String piped(Dialogue dialogue, String input) {
        StringWriter out = new StringWriter();
        LineMode.on(new StringReader(input), new PrintWriter(out), BARE, false).play(dialogue);
        return out.toString().replace(System.lineSeparator(), "\n");
    }
}
