package battleship.flow.phase.setup;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.GameSeeds;
import battleship.flow.Session;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Opponent;
import battleship.game.Rule;
import battleship.game.Seed;
import org.junit.jupiter.api.Test;

class OptionsMenuTest {
    @Test
    void theEntriesKeepTheirNumbers() {
        Session session = Session.begin(Settings.defaults(Language.EN), new GameSeeds(new Seed(1), true, 0), null);
        assertThat(new OptionsMenu(session).prompt().choices())
                .map(choice -> choice.subject().toString())
                .containsExactly(("opponent rules names language spacing turns first animation bell FORGET"
                                + " match shots hits sonar color art")
                        .split(" ", -1));
    }

    @Test
    void everyRuleIsInTheMenu() {
        assertThat(Rule.all()).allMatch(rule -> Setting.menu().contains(Setting.of(rule)));
    }

    @Test
    void theOpponentsKeepTheirNumbers() {
        assertThat(Setting.OPPONENT.choices())
                .map(Opponent::keyword)
                .startsWith("human", "easy", "normal", "hard", "guest");
    }
}
