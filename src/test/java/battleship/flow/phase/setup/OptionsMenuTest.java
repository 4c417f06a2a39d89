package battleship.flow.phase.setup;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Setting;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.data.Index;
import org.junit.jupiter.api.Test;

class OptionsMenuTest {
    @Test
    void theEntriesKeepTheirNumbers() {
        assertThat(OptionsMenu.withForget(Setting.menu()))
                .map(Object::toString)
                .startsWith("opponent rules names language spacing turns first animation bell FORGET".split(" ", -1));
    }

    @Test
    void aFurtherSettingComesAfterForget() {
        List<Setting<?>> longer = new ArrayList<>(Setting.menu());
        longer.add(Setting.MOUSE);

        assertThat(OptionsMenu.withForget(longer))
                .contains(OptionsMenu.Extra.FORGET, Index.atIndex(9))
                .endsWith(Setting.MOUSE);
    }
}
