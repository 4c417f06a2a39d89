package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Preset;
import battleship.game.ShipSet;
import battleship.game.Side;
import battleship.game.Size;
import battleship.loop.EffectRunner;
import battleship.loop.HistoryRunner;
import battleship.loop.RememberedChoices;
import battleship.record.store.Autosave;
import battleship.record.store.SettingsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RememberingTest {
    @TempDir
    Path folder;

    private Typist launch(Path file) {
        RememberedChoices memory = new RememberedChoices(new SettingsFile(file));
        RememberedChoices.Recalled recalled = memory.recall(Settings.defaults(Language.EN));
        return new Typist(
                Dialogue.welcome(Typist.series(recalled.settings(), 1)).warnedOf(recalled.warnings()),
                new EffectRunner(Autosave.off(), memory, HistoryRunner.NO_FOLDER));
    }

    private Typist launch() {
        return launch(folder.resolve("settings.conf"));
    }

    @Test
    void twoFriendsWhoComeBackReachPlacementWithThreeEnters() {
        launch().press(new Intent.Rename(Side.ONE, "Zoé"))
                .press(new Intent.Rename(Side.TWO, "Bob"))
                .press(new Intent.Cycle(Setting.LANGUAGE, 1))
                .agree()
                .type("12x8", "2");
        Typist back = launch().pressEnter().pressEnter().pressEnter();
        assertThat(back.told()).isEqualTo("Zoé, virez le joueur 2 (Bob) et placez vos bateaux.");
        assertThat(back.boards().rules())
                .isEqualTo(Preset.CLASSIC.rules().with(new Size(12, 8)).with(ShipSet.POLISH));
    }

    @Test
    void theOptionsForgetEveryChoice() {
        launch().press(new Intent.Cycle(Setting.BELL, 1)).press(new Intent.Cycle(Setting.OPPONENT, 1));
        assertThat(launch().type("options", "10").notices()).containsExactly(Notice.News.CHOICES_FORGOTTEN);
        assertThat(launch().scene().settings()).isEqualTo(Settings.defaults(Language.EN));
    }

    @ParameterizedTest
    @ValueSource(strings = {"language = tlh\nbell = on\n", "bell = on\n\0\0\1"})
    void aDamagedFileGivesOneWarningAndTheDefaults(String content) throws IOException {
        Files.writeString(folder.resolve("settings.conf"), content);
        Typist player = launch();
        assertThat(player.told()).contains("settings.conf", "damaged");
        assertThat(player.scene().settings()).isEqualTo(Settings.defaults(Language.EN));
        assertThat(player.agree().pressEnter().notices()).isEmpty();
    }

    @Test
    void anUnwritableFileGivesOneWarning() throws IOException {
        Typist player = launch(Files.createFile(folder.resolve("file")).resolve("settings.conf"));
        assertThat(player.press(new Intent.Cycle(Setting.BELL, 1)).told()).contains("cannot be remembered");
        assertThat(player.press(new Intent.Cycle(Setting.RULES, 1)).notices()).isEmpty();
    }
}
