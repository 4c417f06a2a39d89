package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.Seat;
import battleship.flow.settings.Language;
import battleship.game.Level;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Side;
import battleship.text.Translations;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SeatTest {
    @ParameterizedTest
    @EnumSource(Language.class)
    void aNameThatIsTheOtherPlayersLabelGetsItsSide(Language language) {
        Translations texts = Translations.of(language);
        for (Player nameless : List.of(Player.human(""), Player.computer(Level.EASY))) {
            String label = texts.name(new Seat(Side.TWO, nameless));
            assertThat(Seat.both(new Pair<>(Player.human(label), nameless)).stream()
                            .map(texts::name))
                    .containsExactly(label + " (1)", label);
        }
    }

    @Test
    void theLabelOfAnotherLanguageIsAnOrdinaryName() {
        Seat seat = Seat.of(new Pair<>(Player.human("Gracz 2"), Player.human("")), Side.ONE);

        assertThat(Translations.of(Language.EN).name(seat)).isEqualTo("Gracz 2");
        assertThat(Translations.of(Language.PL).name(seat)).isEqualTo("Gracz 2 (1)");
    }
}
