package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.flow.setup.SetChoice;
import battleship.game.Level;
import battleship.game.Opponent;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Preset;
import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Size;
import battleship.game.Spacing;
import battleship.game.Starter;
import battleship.game.Turns;
import battleship.layout.Fit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The options, the size and the set. */
class SetUpTest {
    private final Typist players = Typist.welcomed(Language.EN);

    private static Typist given(Rules rules, Setting<?>... answered) {
        Settings settings = Typist.english(rules);
        settings = List.of(answered).contains(Setting.SIZE) ? settings.given(Setting.SIZE, rules.size()) : settings;
        return Typist.welcomed(
                List.of(answered).contains(Setting.SHIPS) ? settings.given(Setting.SHIPS, rules.ships()) : settings);
    }

    private Settings settings() {
        return players.scene().settings();
    }

    @Test
    void optionsChangeOpponentRulesNamesAndLanguage() {
        players.openOptions()
                .setOption(Setting.OPPONENT, Level.HARD)
                .setOption(Setting.RULES, Preset.RUSSIAN)
                .giveNames(" Anne\t Marie\u001b ")
                .setOption(Setting.LANGUAGE, Language.PL)
                .pressEnter();
        assertThat(players.asked()).isEqualTo("Czy chcesz zagrać? (t/n)");
        assertThat(settings().players()).isEqualTo(new Pair<>(Player.human("Anne Marie"), Player.computer(Level.HARD)));
        assertThat(settings().get(Setting.STARTER)).isEqualTo(Starter.RANDOM);
        assertThat(players.type("t").pressEnter().pressEnter().boards().rules()).isEqualTo(Preset.RUSSIAN.rules());
    }

    @Test
    void singleRulesOverrideThePresetAndTheMenuShowsThem() {
        players.openOptions()
                .choose(Setting.SPACING, Spacing.APART, Setting.TURNS, Turns.SALVO, Setting.STARTER, Starter.TWO);
        assertThat(players.shown())
                .contains("Players 1 Opponent a friend, here 2 Names Player 1, Player 2"
                        + " Rules 3 Rules classic 4 Spacing ships kept apart 5 Turns salvos 6 First shot player 2"
                        + " 7 Match off 8 Fixed salvo off 9 Hits anonymous 10 Sonar off"
                        + " Display 11 Language English 12 Colours auto 13 Drawing auto 14 Animation on 15 Bell for hits off"
                        + " Practice 16 Reveal ships off 17 Super-instinct off Other 18 Forget my choices");
    }

    @Test
    void bothHumansAreAskedTheirNamesAndEmptyKeepsOne() {
        players.openOptions()
                .giveNames("Start", "Ola")
                .openOption(Setting.NAMES)
                .pressEnter()
                .type("Éloi");
        assertThat(settings().get(Setting.NAMES)).isEqualTo(new Pair<>("Start", "Éloi"));
        assertThat(players.pressEnter().startWithDefaults().told())
                .isEqualTo("Start, send player 2 (Éloi) away and place your ships.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"opponent,,", "opponent,back,back", "names,back,", "names,,,"})
    void leavingAnOptionKeepsItsValue(String lines) {
        List<Object> before = players.state();
        assertThat(players.type("options").type(lines.split(",", -1)).state()).isEqualTo(before);
    }

    @Test
    void cyclingWrapsAroundAndLeavesNamesAlone() {
        players.press(new Intent.Cycle(Setting.OPPONENT, -1)).press(new Intent.Cycle(Setting.NAMES, 1));
        assertThat(settings()).isEqualTo(Settings.defaults(Language.EN).with(Setting.OPPONENT, Level.RIVAL));
        players.type("options")
                .press(new Intent.Cycle(Setting.OPPONENT, 1))
                .press(new Intent.Cycle(Setting.of(Rule.TURNS), 1));
        assertThat(players.question()).isEqualTo("ask.OPTIONS");
        assertThat(settings()).isEqualTo(Typist.english(Preset.CLASSIC.rules().with(Turns.AGAIN)));
    }

    @Test
    void setsAreChosenByNumber() {
        assertThat(players.agree()
                        .pressEnter()
                        .chooseSet(SetChoice.POLISH)
                        .boards()
                        .rules()
                        .ships())
                .isEqualTo(ShipSet.POLISH);
        assertThat(players.type("back", "1").boards().rules().ships()).isEqualTo(ShipSet.CLASSIC);
    }

    @Test
    void backRetracesEveryQuestionAndKeepsItsAnswer() {
        players.agree().chooseSize("12x8").countShips(2, 0).type("back");
        assertThat(players.asked()).contains("cruiser").endsWith("[0]");

        assertThat(players.type("back").asked()).contains("carrier").endsWith("[2]");
        assertThat(players.type("back").question()).isEqualTo("ask.SHIP_SET");
        assertThat(players.type("back").asked()).endsWith("[12x8]");
        assertThat(players.type("back").question()).isEqualTo("ask.WELCOME");
    }

    @Test
    void draftsChangeWhatIsOfferedAndTellWhetherItFits() {
        Rules tiny = Preset.CLASSIC.rules().with(new Size(4, 4));
        assertThat(players.agree().press(new Intent.Offer(tiny)).asked()).endsWith("[4x4]");
        assertThat(players.pressEnter().fitOfOffer()).isEqualTo(Fit.SHIP_TOO_LONG);
        assertThat(players.press(new Intent.Offer(tiny.with(ShipSet.of(ShipType.CRUISER))))
                        .asked())
                .endsWith("[1 ship]");
        assertThat(players.fitOfOffer()).isEqualTo(Fit.FITS);
        players.chooseSet(SetChoice.CUSTOM).press(new Intent.Offer(tiny.with(ShipSet.of())));
        assertThat(players.asked()).contains("carrier").endsWith("[0]");
        assertThat(players.fitOfOffer()).isEqualTo(Fit.NO_SHIP);
    }

    @Test
    void questionsAnsweredByTheCommandLineAreSkipped() {
        assertThat(given(Typist.SMALL, Setting.SIZE).agree().question()).isEqualTo("ask.SHIP_SET");
        assertThat(given(Typist.SMALL, Setting.SHIPS).agree().chooseSize("7").question())
                .isEqualTo("ask.PLACE");
        assertThat(given(Typist.SMALL, Setting.SIZE, Setting.SHIPS).agree().question())
                .isEqualTo("ask.PLACE");
    }

    @Test
    void sizeTooSmallForTheGivenShipsIsAskedAgain() {
        Typist typist = given(Typist.SMALL, Setting.SHIPS).agree().chooseSize("2");
        assertThat(typist.question()).isEqualTo("ask.SIZE");
        assertThat(typist.told()).contains("too long");
    }

    @Test
    void presetFromTheMenuKeepsTheGivenSizeAndShips() {
        Typist typist = given(Typist.SMALL, Setting.SIZE, Setting.SHIPS)
                .openOptions()
                .setOption(Setting.RULES, Preset.RUSSIAN)
                .pressEnter()
                .agree();
        assertThat(typist.boards().rules())
                .isEqualTo(Typist.SMALL.with(Spacing.APART).with(Turns.AGAIN));
    }

    @Test
    void newAsksEverythingWithTheLastAnswersAsDefaults() {
        Typist typist = given(Typist.SMALL, Setting.SIZE, Setting.SHIPS).agree().type("new");
        assertThat(typist.question()).isEqualTo("ask.CONFIRM_NEW");
        assertThat(typist.agree().asked()).endsWith("[5x4]");
        assertThat(typist.pressEnter().asked()).endsWith("[2 ships]");
        assertThat(typist.pressEnter().boards().rules()).isEqualTo(Typist.SMALL);
    }

    @Test
    void helpExplainsTheRulesInForceAndKeepsTheQuestion() {
        Typist typist = Typist.placing(Settings.defaults(Language.EN).with(Setting.RULES, Preset.RUSSIAN))
                .type("help");
        assertThat(typist.told()).startsWith(typist.text("help.title"));
        assertThat(typist.told()).contains("10 ships", "may not touch", "Whoever hits fires again", "auto", "look b7");
        assertThat(typist.question()).isEqualTo("ask.PLACE");
        assertThat(typist.type("undo").told()).doesNotContain(typist.text("help.title"));
    }

    @Test
    void namesAndValuesAreAskedInFrontOfTheSettings() {
        players.type("options", "names", "Ola");
        assertThat(settings().get(Setting.NAMES).one()).isEqualTo("Ola");
        players.pressEnter().choose(Setting.OPPONENT);
        assertThat(settings().get(Setting.OPPONENT)).isEqualTo(Opponent.HUMAN);
    }

    @Test
    void anEntryCanBeChosenByItsName() {
        players.type("options", "Opponent", "hard", "language", "francais");
        assertThat(settings().get(Setting.OPPONENT)).isEqualTo(Level.HARD);
        assertThat(settings().language()).isEqualTo(Language.FR);
    }
}
