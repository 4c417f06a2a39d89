package battleship.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Dialogue;
import battleship.flow.Typist;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.BestOf;
import battleship.game.Pair;
import battleship.record.Autosave;
import battleship.record.GameLibrary;
import battleship.record.format.UnreadableFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostedMatchTest {
    @TempDir
    Path folder;

    @Test
    void bothSidesFollowAMatchThatIsHostedAgainBetweenItsGames() throws UnreadableFile {
        Path file = folder.resolve("game.txt");
        Settings settings =
                Settings.defaults(Language.EN).offering(TwoSides.SMALL).given(Setting.MATCH, BestOf.THREE);
        TwoSides sides = new TwoSides(Dialogue.host(TwoSides.session(settings)), Autosave.toFile(file));
        sides.host.pressEnter().pressEnter();
        assertThat(sides.startBattle().resign().question()).isEqualTo("ask.NEXT_GAME");
        assertThat(sides.host.decline().told()).contains("host");

        Autosave autosave = Autosave.toFile(file);
        sides = new TwoSides(
                Dialogue.resume(
                        Typist.series(Settings.defaults(Language.EN), 2).hosting(),
                        new GameLibrary(null).resume(file, autosave)),
                autosave);
        TypedSide guest = sides.connect().agree();
        assertThat(guest.question()).isEqualTo("ask.NEXT_GAME");
        guest.agree();
        assertThat(sides.host.told()).contains("is ready for the next game");
        sides.host.agree().keepRandomFleet();
        assertThat(guest.keepRandomFleet().question()).isEqualTo("ask.SHOT");
        assertThat(guest.type("help").told()).contains("best of 3", "take turns");
        guest.resign();

        for (TypedSide each : List.of(sides.host, guest)) {
            assertThat(each.question()).isEqualTo("ask.NEW_MATCH");
            assertThat(each.boards().match().match().wins()).isEqualTo(new Pair<>(2, 0));
            assertThat(each.shown()).containsSubsequence("Game 1: Ann won", "Game 2: Ann won");
        }
    }

    @Test
    void bothAreToldHowToGoOnWhenTheHostLeavesBeforeTheNextGameHasAShip() {
        Path file = folder.resolve("game.txt");
        TwoSides sides = new TwoSides(TwoSides.hosting(TwoSides.SMALL, BestOf.THREE), Autosave.toFile(file));
        TypedSide guest = sides.startBattle().resign().agree();

        assertThat(sides.host.agree().type("quit").told()).endsWith(" host " + file.resolveSibling("game-2.txt"));
        assertThat(guest.told()).contains("The game is saved");
    }
}
