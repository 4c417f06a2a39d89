package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.flow.settings.Toggle;
import battleship.game.Preset;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Size;
import battleship.layout.Fit;
import battleship.loop.Hosting;
import battleship.loop.RememberedChoices;
import battleship.record.Autosave;
import battleship.record.SettingsFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RememberingTest {
    @TempDir
    Path folder;

    private Typist launch(Path file) {
        RememberedChoices memory = new RememberedChoices(new SettingsFile(file));
        RememberedChoices.Recalled recalled = memory.recall(Settings.defaults(Language.EN));
        return new Typist(
                Dialogue.welcome(Typist.series(recalled.settings(), 1)).warnedOf(recalled.warnings()),
                Typist.runner(Autosave.off(), memory, Hosting.NONE));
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
        launch().type("options", "forget my choices").assertTold("choicesForgotten");
        assertThat(launch().scene().settings()).isEqualTo(Settings.defaults(Language.EN));
    }

    @Test
    void twoCopiesKeepEachOthersChoices() {
        launch().press(new Intent.Cycle(Setting.ANIMATION, 1));
        Typist one = launch();
        Typist other = launch();

        one.press(new Intent.Cycle(Setting.BELL, 1)).press(new Intent.Cycle(Setting.ANIMATION, 1));
        other.press(new Intent.Cycle(Setting.OPPONENT, 2));

        assertThat(folder.resolve("settings.conf")).hasContent("animation = on\nbell = on\nopponent = easy");
    }

    @Test
    void ofTwoCopiesTheLaterChoiceWins() throws IOException {
        List<Setting<?>> entangled =
                List.of(Setting.SHOTS, Setting.TURNS, Setting.RULES, Setting.SPACING, Setting.STARTER);
        RandomGenerator random = new SplittableRandom(1);
        for (int round = 0; round < 20; round++) {
            Files.deleteIfExists(folder.resolve("settings.conf"));
            List<Typist> copies = List.of(launch().openOptions(), launch().openOptions());
            Settings inOneCopy = Settings.defaults(Language.EN);
            for (int step = 0; step < 10; step++) {
                Setting<?> setting = entangled.get(random.nextInt(entangled.size()));
                inOneCopy = choose(copies.get(random.nextInt(2)), inOneCopy, setting, random.nextInt(2));
                assertThat(launch().scene().settings()).isEqualTo(inOneCopy);
            }
        }
    }

    private static <T> Settings choose(Typist copy, Settings inOneCopy, Setting<T> setting, int index) {
        T value = setting.choices().get(index);
        copy.setOption(setting, value);
        return inOneCopy.with(setting, value);
    }

    @ParameterizedTest
    @CsvSource({
        "ocean = 4x4, ships = carrier=1, line 2: With this value of “ships”, 4x4",
        "bell = on, ocean = 3x3, line 2: With this value of “ocean”, 3x3",
        "ocean = 6x5, spacing = apart, line 1: With this value of “ocean”, 6x5"
    })
    void aFleetThatCannotFitIsNamedAndPassedOver(String first, String second, String warning, String ocean)
            throws IOException {
        Path file = Files.write(folder.resolve("settings.conf"), List.of(first, second));
        Typist player = launch();
        assertThat(player.told()).contains("settings.conf", warning, "does not fit on " + ocean);
        assertThat(Fit.of(player.scene().settings().rules())).isEqualTo(Fit.FITS);
        assertThat(file).hasContent(first + "\n" + second);
    }

    @Test
    void aSmallOceanStaysWhenTheCommandLineGivesAFleetThatFits() throws IOException {
        Path file = Files.writeString(folder.resolve("settings.conf"), "ocean = 3x1\n");
        RememberedChoices.Recalled recalled = new RememberedChoices(new SettingsFile(file))
                .recall(Settings.defaults(Language.EN).given(Setting.SHIPS, ShipSet.of(ShipType.PATROL_BOAT)));
        assertThat(recalled.warnings()).isEmpty();
        assertThat(recalled.settings().rules().size()).isEqualTo(new Size(3, 1));
    }

    @Test
    void forgettingClearsEveryKnownKeyAndNothingElse() throws IOException {
        Typist player = launch();
        Path file = Files.writeString(
                folder.resolve("settings.conf"), "# Mine\nbell = loud\ntorpedoes = 2\nrules = salvo\n");

        player.type("options", "forget my choices");

        assertThat(file).hasContent("# Mine\ntorpedoes = 2");
    }

    @ParameterizedTest
    @CsvSource({
        "en, bell = loud, line 2: “bell” cannot be “loud”. This line is passed over.",
        "fr, Bell = loud, ligne 2 : « bell » ne peut pas valoir « loud ». Cette ligne est ignorée.",
        "pl, bell = loud, wiersz 2: Ustawienie „bell” nie przyjmuje wartości „loud”. Gra pomija ten wiersz.",
        "en, language = tlh, line 2: “language” cannot be “tlh”.",
        "en, torpedoes = 2, line 2: There is no setting “torpedoes”.",
        "en, bell on, line 2: A setting is written “key = value”."
    })
    void aBadLineIsNamedAndNothingElseIsLost(String language, String line, String warning) throws IOException {
        String content = "language = " + language + "\n" + line + "\nocean = 12x8 # wide\n";
        Path file = Files.writeString(folder.resolve("settings.conf"), content);
        Typist player = launch();

        assertThat(player.told()).hasLineCount(1);
        assertThat(player.told().replace('\u00A0', ' ')).contains("settings.conf", warning);
        assertThat(player.scene().settings().rules().size()).isEqualTo(new Size(12, 8));
        assertThat(player.press(new Intent.Cycle(Setting.OPPONENT, 2)).told()).isEmpty();
        assertThat(file).hasContent(content + "opponent = easy");
    }

    @Test
    void aLineThatIsNotTextIsNamedAndItsFileLeftAlone() throws IOException {
        byte[] content = "bell = on\nnames = Léa\n".getBytes(StandardCharsets.ISO_8859_1);
        Path file = Files.write(folder.resolve("settings.conf"), content);
        Typist player = launch();

        assertThat(player.told()).contains("line 2", "UTF-8");
        assertThat(player.scene().settings())
                .isEqualTo(Settings.defaults(Language.EN).with(Setting.BELL, Toggle.ON));
        assertThat(player.press(new Intent.Cycle(Setting.OPPONENT, 2)).told()).contains("cannot be remembered");
        assertThat(file).hasBinaryContent(content);
    }

    @Test
    void aHugeFileGivesItsLimitAndTheDefaultsAndIsLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("settings.conf"), "bell = on\n".repeat(10_000));
        Typist player = launch();

        assertThat(player.told()).contains("settings.conf", "64 kB", "defaults");
        assertThat(player.scene().settings()).isEqualTo(Settings.defaults(Language.EN));
        player.press(new Intent.Cycle(Setting.OPPONENT, 1));
        assertThat(file).hasSize(100_000);
    }

    @Test
    void anUnwritableFileGivesOneWarning() throws IOException {
        Typist player = launch(Files.createFile(folder.resolve("file")).resolve("settings.conf"));
        assertThat(player.press(new Intent.Cycle(Setting.BELL, 1)).told()).contains("cannot be remembered");
        assertThat(player.press(new Intent.Cycle(Setting.RULES, 1)).told()).isEmpty();
    }
}
