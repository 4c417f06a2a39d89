package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Turns;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Look, status, board and repeat. */
class QueriesTest {

    private final Typist players = Typist.inSmallBattle(Turns.ALTERNATE).fire("a4", "b1", "b4", "e4", "e1", "d4");

    @Test
    void lookSumsUpTheTarget() {
        assertThat(players.type("look").told()).isEqualTo("""
                Player 2's ocean, from a1 to e4
                Hit and not yet sunk: e1.
                Afloat: destroyer (3 cells).
                Sunk: torpedo boat from a4 to b4.
                3 shots so far, and 17 cells left to try.""");
    }

    @Test
    void statusNamesNoShipAfloatAtASharedKeyboard() {
        assertThat(players.type("status").told()).isEqualTo("""
                The two fleets
                Player 1 has 2 of 2 ships afloat. Last fired at: d4.
                Player 2 has 1 of 2 ships afloat. Sunk: torpedo boat. Last fired at: e1.""");
    }

    @Test
    void whilePlacingBothTellWhatIsPlaced() {
        Typist player = Typist.placing(Typist.english(Typist.SMALL)).place("a1 right");
        assertThat(player.type("look").told())
                .contains("Destroyer from a1 to c1.", "Still to place: torpedo boat")
                .isEqualTo(player.type("status").told());
    }

    @ParameterizedTest
    @ValueSource(strings = {"look", "status", "board", "repeat"})
    void aQueryChangesNothing(String word) {
        List<Object> before = players.state();
        assertThat(players.type(word).state()).isEqualTo(before);
        assertThat(players.scene().hasProblem()).isFalse();
    }

    @Test
    void repeatTellsTheLastNewsAgainWithoutFiringAgain() {
        assertThat(players.type("repeat", "repeat").told()).isEqualTo("The last message\nPlayer 2 fires at d4: miss.");
        assertThat(players.boards().log()).hasSize(6);
    }

    @Test
    void theNextPlayerCannotHaveASecretRepeated() {
        Typist first = Typist.placing(Typist.english(Typist.SMALL))
                .place("a1 right", "a2 right")
                .type("look")
                .keepFleet();
        assertThat(first.type("repeat").told()).contains("Nothing was said");
        first.type("status").assertTold("noBoard");
    }

    @Test
    void boardClosesTheMenu() {
        assertThat(players.type("menu", "board").question()).isEqualTo("ask.SHOT");
    }
}
