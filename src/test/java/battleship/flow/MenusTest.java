package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.UnfinishedGame;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Aid;
import battleship.game.BestOf;
import battleship.game.Level;
import battleship.game.Match;
import battleship.game.Seed;
import battleship.game.Size;
import battleship.game.Starter;
import battleship.game.Turns;
import battleship.record.Autosave;
import battleship.record.GameRecord;
import battleship.text.PromptText;
import battleship.text.Translations;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The menus as the manual describes them: their names, their numbers, and the Reset button. */
class MenusTest {
    private static final Settings AGAINST_EASY = Settings.defaults(Language.EN).with(Setting.OPPONENT, Level.EASY);

    private static Typist inBattle(Settings settings) {
        return Typist.placing(settings).keepRandomFleet();
    }

    /** Each name must lead to the same page as the number that its entry has now. */
    private static void assertReached(Supplier<Typist> menu, String names, int... numbers) {
        List<String> typed = List.of(names.split(";"));
        assertThat(typed).hasSize(numbers.length);
        for (int i = 0; i < numbers.length; i++) {
            Typist byName = menu.get().type(typed.get(i));
            assertThat(byName.wasRefused()).as(typed.get(i)).isFalse();
            assertThat(pageOf(byName))
                    .as(typed.get(i))
                    .isEqualTo(pageOf(menu.get().type(String.valueOf(numbers[i]))));
        }
    }

    private static String pageOf(Typist player) {
        return player.asked()
                + player.told().lines().findFirst()
                + player.scene().settings();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "EN|opponent;rules;names;language;spacing;turns;first shot;animation;bell;forget my choices;match;fixed salvo;hits;sonar;colours;drawing",
                "FR|adversaire;règles;noms;langue;espacement;tours;premier tir;animations;bip;oublier mes choix;match;salve fixe;touchés;sonar;couleurs;dessin",
                "PL|przeciwnik;zasady;imiona;język;odstępy;tury;pierwszy strzał;animacje;dzwonek;przywróć domyślne;mecz;stała salwa;trafienia;sonar;kolory;grafika"
            })
    void everyOptionIsReachedByItsReleasedName(Language language, String names) {
        assertReached(
                () -> Typist.welcomed(language).openOptions(),
                names,
                1,
                3,
                2,
                11,
                4,
                5,
                6,
                14,
                15,
                18,
                7,
                8,
                9,
                10,
                12,
                13);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "EN|a second player;easy;normal;hard;a friend, over ssh;rival",
                "FR|un second joueur;facile;normal;difficile;un ami, par ssh;rival",
                "PL|drugi gracz;łatwy;średni;trudny;znajomy, przez ssh;rywal"
            })
    void everyOpponentIsReachedByItsReleasedName(Language language, String names) {
        assertReached(() -> Typist.welcomed(language).type("options", "1"), names, 1, 3, 4, 5, 2, 6);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "EN|my ships;enemy destruction;help;new game;resign;quit;hint;heat map",
                "FR|État de mes bateaux;Destruction des bateaux ennemis;Aide;Nouvelle partie;Abandonner;Quitter;Indice;Carte des chances",
                "FR|voir l'état de mes bateaux;voir la destruction des bateaux ennemis;aide;nouvelle;abandon;quit;indice;chances",
                "PL|moje okręty;straty przeciwnika;pomoc;nowa gra;poddaj się;zakończ;podpowiedź;włącz lub wyłącz mapę szans"
            })
    void everyEntryOfThePlayerMenuIsReachedByItsReleasedName(Language language, String names) {
        Settings settings = AGAINST_EASY.with(Setting.LANGUAGE, language);
        assertReached(() -> inBattle(settings).type("menu"), names, 1, 2, 5, 6, 7, 8, 3, 4);
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void everyOptionAndValueIsReachedByTheNameThatItShows(Language language) {
        Translations texts = Translations.of(language);
        for (Setting<?> setting : Setting.menu()) {
            for (Object value : setting.choices()) {
                Typist player = Typist.welcomed(language).type("options", texts.name(setting), texts.name(value));
                assertThat((Object) player.scene().settings().get(setting)).isEqualTo(value);
            }
            assertThat(new PromptText(texts).explanation(setting)).isNotBlank();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "match, 3, best of 3",
        "match, 7, best of 7",
        "fixed salvo, 9, salvos of 9",
        "sonar, 1, sonar of range 1"
    })
    void theNumberTypedIsTheValueAndZeroIsOff(String option, String number, String value) {
        Typist player = Typist.welcomed(Language.EN).openOptions();
        assertThat(player.type(option, number).shown()).containsIgnoringCase(option + " " + value);
        assertThat(player.type(option, "0").shown()).containsIgnoringCase(option + " off");
    }

    @Test
    void aNumberThatIsNoValueIsRefused() {
        Typist player = Typist.welcomed(Language.EN).openOptions();
        player.type("match", "2").assertTold("expected.MENU");
        assertThat(player.type("back", "sonar", "4").told()).contains("from 0 to 3");
    }

    @Test
    void aScreenReaderHearsTheGroups() {
        assertThat(Typist.welcomed(Language.EN).openOptions().spoken())
                .containsSubsequence("Players.", "Opponent", "Rules.", "Match", "Display.", "Practice.", "Forget");
    }

    @Test
    void thePracticeAidsApplyButAreNotRemembered() {
        Typist player = Typist.welcomed(AGAINST_EASY).type("options", "reveal", "on", "super-instinct", "on", "");
        assertThat(player.scene().settings().remembered()).containsOnlyKeys("opponent");
        assertThat(player.startWithDefaults().record().aids()).containsExactlyInAnyOrder(Aid.values());
    }

    @Test
    void theWelcomeExplainsTheOpponentAndPutsResumeFirstWhileYesStillStartsAGame() {
        UnfinishedGame waiting = new UnfinishedGame(Path.of("game.txt"), AGAINST_EASY.players(), Match.NONE);
        Session session = Session.begin(AGAINST_EASY, new GameSeeds(new Seed(1), true, 0), waiting);
        Typist player = new Typist(Dialogue.welcome(session), Autosave.off());

        assertThat(player.shown()).contains("The computer fires at random", "Commands: resume,");
        assertThat(player.scene().prompt().buttons()).startsWith(Command.RESUME, Command.YES);
        assertThat(player.scene().prompt().preferred()).isEqualTo(Command.RESUME);
        assertThat(player.type("y").question()).isEqualTo("ask.SIZE");
    }

    @Test
    void resetAsksOnceAndReturnsToPlacingOnTheSameOcean() {
        Typist player = inBattle(
                        AGAINST_EASY.with(Setting.SIZE, new Size(12, 8)).with(Setting.STARTER, Starter.LOSER))
                .fire("a1");
        GameRecord before = player.record();

        assertThat(player.type("reset").question()).isEqualTo("ask.CONFIRM_RESET");
        assertThat(player.pressEnter().record()).isEqualTo(before);
        assertThat(player.type("reset").agree().question()).isEqualTo("ask.PLACE");
        assertThat(player.placed()).isEmpty();
        assertThat(player.record().game().rules()).isEqualTo(before.game().rules());
        assertThat(player.record().seed()).isNotEqualTo(before.seed());
        assertThat(player.keepRandomFleet().fire("a1").wasRefused()).isFalse();
    }

    @Test
    void resetInAMatchSaysThatItGivesUpTheWholeMatch() {
        Typist player = inBattle(AGAINST_EASY.with(Setting.MATCH, BestOf.THREE))
                .resign()
                .agree()
                .keepRandomFleet();
        assertThat(player.record().match().gamesFinished()).isEqualTo(1);

        assertThat(player.type("reset").asked()).startsWith("Give up this match");
        assertThat(player.agree().record().match().isOn()).isTrue();
        assertThat(player.record().match().gamesFinished()).isZero();
    }

    @Test
    void twoFriendsHaveNoReset() {
        Typist.inSmallBattle(Turns.ALTERNATE).type("reset").assertTold("notNow");
    }
}
