package battleship.plain;

import battleship.flow.Dialogue;
import battleship.flow.Typist;
import battleship.flow.settings.DisplayMode;
import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import battleship.loop.EffectRunner;
import battleship.loop.GameLoop;
import battleship.loop.ScriptedEvents;
import battleship.record.Autosave;
import battleship.record.GameLibrary;
import battleship.record.format.UnreadableFile;
import battleship.theme.Style;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/** Dialogues for line mode to play. */
final class Dialogues {
    static final Style BARE = new Style(Style.Colours.NONE, Style.Glyphs.PICTURES);
    static final Settings ENGLISH = Settings.defaults(Language.EN);

    /** From the start of {@link #battle}: a heat map, a sinking, one's own fleet, the ending and the review. */
    static final Script BATTLE_AND_REVIEW = Script.script()
            .type("heat")
            .fire("e1")
            .type("board", "help")
            .showOwnFleet()
            .backToBattle()
            .fire("b1")
            .resign()
            .type("replay", "summary");

    private Dialogues() {}

    static Dialogue welcome(Settings settings) {
        return Dialogue.welcome(Typist.series(settings, 1));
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
        return Dialogue.resume(Typist.series(ENGLISH, 1), new GameLibrary(null).resume(file, Autosave.off()));
    }

    /** All that line mode writes to a pipe. */
    static String piped(Dialogue dialogue, String input) {
        StringWriter out = new StringWriter();
        play(dialogue, new StreamDevice(new StringReader(input), new PrintWriter(out), false));
        return out.toString().replace(System.lineSeparator(), "\n");
    }

    static void play(Dialogue dialogue, LineDevice device) {
        new GameLoop(
                        dialogue,
                        new LineMode(device, new ScriptedEvents(), BARE, DisplayMode.LINES),
                        new EffectRunner(Autosave.off()))
                .run();
    }
}
