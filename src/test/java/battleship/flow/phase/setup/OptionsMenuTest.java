package battleship.flow.phase.setup;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.Choice;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Opponent;
import battleship.game.Rule;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.data.Index;
import org.junit.jupiter.api.Test;

class OptionsMenuTest {
    @Test
    void theEntriesKeepTheirNumbers() {
        assertThat(subjects(Setting.menu()))
                .map(Object::toString)
                .startsWith("opponent rules names language spacing turns first animation bell FORGET".split(" ", -1));
    }

    @Test
    void eachRuleHasTheNumberThatItDeclares() {
        List<Object> entries = subjects(Setting.menu());

        assertThat(Rule.all()).allMatch(rule -> entries.indexOf(Setting.of(rule)) + 1 == rule.menuNumber());
    }

    @Test
    void theOpponentsKeepTheirNumbers() {
        assertThat(Setting.OPPONENT.choices())
                .map(Opponent::keyword)
                .startsWith("human", "easy", "normal", "hard", "guest");
    }

    @Test
    void aFurtherSettingComesAfterForget() {
        List<Setting<?>> longer = new ArrayList<>(Setting.menu());
        longer.add(Setting.MOUSE);

        assertThat(subjects(longer))
                .contains(OptionsMenu.Extra.FORGET, Index.atIndex(9))
                .endsWith(Setting.MOUSE);
    }

    private static List<Object> subjects(List<Setting<?>> settings) {
        List<Choice> options = settings.stream()
                .<Choice>map(setting -> new Choice.Option(setting, Settings.defaults(Language.EN)))
                .toList();
        return OptionsMenu.withForget(options).stream().map(Choice::subject).toList();
    }
}
