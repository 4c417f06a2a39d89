package battleship.flow.setup;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Setting;
import battleship.game.Rule;
import org.junit.jupiter.api.Test;

class OptionsMenuTest {
    @Test
    void everyRuleIsInTheMenu() {
        assertThat(Rule.all()).allMatch(rule -> Setting.menu().contains(Setting.of(rule)));
    }
}
