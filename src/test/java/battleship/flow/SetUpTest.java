package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.intent.Intent;
import battleship.flow.phase.setup.SetChoice;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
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
import battleship.text.PromptText;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The options, the size and the set. */
class SetUpTest {
    private final Typist players = Typist.welcomed(Language.EN);

    private static Typist given(Rules rules, Question... answered) {
        Settings settings = Typist.english(rules);
        settings = List.of(answered).contains(Question.SIZE) ? settings.given(Setting.SIZE, rules.size()) : settings;
        return Typist.welcomed(
                List.of(answered).contains(Question.SHIP_SET)
                        ? settings.given(Setting.SHIPS, rules.ships())
                        : settings);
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
        players.type("options", "5", "2", "6", "3", "7", "2");
        assertThat(new PromptText(players.texts()).menu(players.scene()))
                .extracting(entry -> entry.get(1))
                .containsExactly(
                        "a second player",
                        "classic",
                        "Player 1, Player 2",
                        "English",
                        "ships kept apart",
                        "salvos",
                        "player 2",
                        "on",
                        "off",
                        "",
                        "off",
                        "off",
                        "anonymous",
                        "off",
                        "automatic",
                        "automatic");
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
    @ValueSource(strings = {"1,,", "1,back,back", "3,back,", "3,,,"})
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
        assertThat(players.question()).isEqualTo(Question.OPTIONS);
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
        assertThat(players.view(View.Ships.class).counting()).isEqualTo(ShipType.CRUISER);
        assertThat(players.type("back").asked()).contains("carrier").endsWith("[2]");
        assertThat(players.type("back").question()).isEqualTo(Question.SHIP_SET);
        assertThat(players.type("back").asked()).endsWith("[12x8]");
        assertThat(players.type("back").question()).isEqualTo(Question.WELCOME);
    }

    @Test
    void draftsChangeWhatIsOfferedAndTellWhetherItFits() {
        Rules tiny = Preset.CLASSIC.rules().with(new Size(4, 4));
        assertThat(players.agree().press(new Intent.Offer(tiny)).scene().view()).isEqualTo(new View.OceanSize(tiny));
        assertThat(players.pressEnter().view(View.Ships.class).fit()).isEqualTo(Fit.SHIP_TOO_LONG);

        Rules cruiser = tiny.with(ShipSet.of(ShipType.CRUISER));
        assertThat(players.press(new Intent.Offer(cruiser)).scene().view())
                .isEqualTo(new View.Ships(cruiser, Fit.FITS, null));

        Rules empty = tiny.with(ShipSet.EMPTY);
        assertThat(players.type("3").press(new Intent.Offer(empty)).scene().view())
                .isEqualTo(new View.Ships(empty, Fit.NO_SHIP, ShipType.CARRIER));
    }

    @Test
    void questionsAnsweredByTheCommandLineAreSkipped() {
        assertThat(given(Typist.SMALL, Question.SIZE).agree().question()).isEqualTo(Question.SHIP_SET);
        assertThat(given(Typist.SMALL, Question.SHIP_SET)
                        .agree()
                        .chooseSize("7")
                        .question())
                .isEqualTo(Question.PLACE);
        assertThat(given(Typist.SMALL, Question.SIZE, Question.SHIP_SET).agree().question())
                .isEqualTo(Question.PLACE);
    }

    @Test
    void sizeTooSmallForTheGivenShipsIsAskedAgain() {
        Typist typist = given(Typist.SMALL, Question.SHIP_SET).agree().chooseSize("2");
        assertThat(typist.question()).isEqualTo(Question.SIZE);
        assertThat(typist.told()).contains("too long");
    }

    @Test
    void presetFromTheMenuKeepsTheGivenSizeAndShips() {
        Typist typist = given(Typist.SMALL, Question.SIZE, Question.SHIP_SET)
                .openOptions()
                .setOption(Setting.RULES, Preset.RUSSIAN)
                .pressEnter()
                .agree();
        assertThat(typist.boards().rules())
                .isEqualTo(Typist.SMALL.with(Spacing.APART).with(Turns.AGAIN));
    }

    @Test
    void newAsksEverythingWithTheLastAnswersAsDefaults() {
        Typist typist =
                given(Typist.SMALL, Question.SIZE, Question.SHIP_SET).agree().type("new");
        assertThat(typist.question()).isEqualTo(Question.CONFIRM_NEW);
        assertThat(typist.agree().asked()).endsWith("[5x4]");
        assertThat(typist.pressEnter().asked()).endsWith("[2 ships]");
        assertThat(typist.pressEnter().boards().rules()).isEqualTo(Typist.SMALL);
    }

    @Test
    void helpExplainsTheRulesInForceAndKeepsTheQuestion() {
        Typist typist = Typist.placing(Settings.defaults(Language.EN).with(Setting.RULES, Preset.RUSSIAN))
                .type("help");
        assertThat(typist.scene().report()).isInstanceOf(Notice.Help.class);
        assertThat(typist.told()).contains("10 ships", "may not touch", "Whoever hits fires again", "auto", "look b7");
        assertThat(typist.question()).isEqualTo(Question.PLACE);
        assertThat(typist.type("undo").scene().report()).isNull();
    }

    @Test
    void namesAndValuesAreAskedInFrontOfTheSettings() {
        players.type("options", "3", "Ola");
        assertThat(settings().get(Setting.NAMES).one()).isEqualTo("Ola");
        players.pressEnter().type("1");
        assertThat(settings().get(Setting.OPPONENT)).isEqualTo(Opponent.HUMAN);
    }

    @Test
    void anEntryCanBeChosenByItsName() {
        players.type("options", "Opponent", "hard", "language", "francais");
        assertThat(settings().get(Setting.OPPONENT)).isEqualTo(Level.HARD);
        assertThat(settings().language()).isEqualTo(Language.FR);
    }
}
